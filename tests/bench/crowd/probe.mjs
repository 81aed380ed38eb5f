// Loaded into the host before it starts: each line of input is answered with what the process has used so far.
process.stdin.on('data', () => console.log(`usage ${JSON.stringify(process.resourceUsage())}`));
