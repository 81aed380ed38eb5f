#pragma once
#include <Arduino.h>
#include <avr/eeprom.h>

// Many boards have no USB serial number, so each makes up an id at its first start and keeps it.
inline uint32_t lastingId() {
  // The id is kept with its inverse, which tells it from what another sketch left in the EEPROM.
  uint32_t kept[2];
  eeprom_read_block(kept, (const void *)0, sizeof kept);
  if (kept[0] == ~kept[1]) return kept[0];

  // The unconnected analogue pins pick up noise, which is stirred in with an FNV hash.
  uint32_t id = 2166136261UL;
  for (uint8_t reading = 0; reading < 120; reading++) id = (id ^ analogRead(A0 + reading % 6)) * 16777619UL;
  kept[0] = id;
  kept[1] = ~id;
  eeprom_update_block(kept, (void *)0, sizeof kept);
  return id;
}
