/** Only the laptop's own pages may change anything; a TV on the Wi-Fi just watches. */
export const onLaptop = ['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);
