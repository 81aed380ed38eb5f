#pragma once
#include <Arduino.h>

// Lines to and from the laptop. Nothing here waits.
class Host {
 public:
  void begin() {
    Serial.begin(115200);
    Serial.write('\n');  // Ends whatever noise the restart put on the wire.
  }

  // Serial.print waits when its buffer is full, so ask before saying anything.
  bool hasRoom() { return Serial.availableForWrite() >= LONGEST_SAID; }

  void say(const char *text) {
    const uint8_t sum = checksum(text, strlen(text));
    Serial.print(text);
    Serial.print(sum < 0x10 ? "*0" : "*");
    Serial.print(sum, HEX);
    Serial.write('\n');
  }

  // The next whole line, in capitals with single spaces, or null.
  const char *hear() {
    for (int waiting = Serial.available(); waiting > 0; waiting--) {
      const char letter = Serial.read();
      if (letter != '\n' && letter != '\r') {
        if (length < LONGEST_HEARD && letter != '\0') line[length++] = letter;
        else spoiled = true;
        continue;
      }
      const bool good = !spoiled && dropChecksum();
      line[length] = '\0';
      length = 0;
      spoiled = false;
      if (good) return tidied();
    }
    return nullptr;
  }

 private:
  static const int LONGEST_SAID = 40;
  static const uint8_t LONGEST_HEARD = 128;

  char line[LONGEST_HEARD + 1];
  uint8_t length = 0;
  bool spoiled = false;

  static uint8_t checksum(const char *text, uint8_t count) {
    uint8_t sum = 0;
    while (count > 0) sum ^= text[--count];
    return sum;
  }

  // False if the line has a checksum and it is wrong.
  bool dropChecksum() {
    if (length < 3 || line[length - 3] != '*') return true;
    line[length] = '\0';
    length -= 3;
    const char *digits = line + length + 1;
    return isxdigit(digits[0]) && isxdigit(digits[1]) && strtol(digits, nullptr, 16) == checksum(line, length);
  }

  const char *tidied() {
    char *end = line;
    for (const char *next = line; *next; next++) {
      if (*next != ' ' || (end > line && next[1] != ' ' && next[1] != '\0')) *end++ = toupper(*next);
    }
    *end = '\0';
    return line;
  }
};
