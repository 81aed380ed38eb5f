#pragma once
#include <Arduino.h>

// Six slots with five reflective sensors under each, read through four chained 74HC165 shift registers.
// The bits arrive slot by slot: the centre, two neighbouring corners, two neighbouring edge middles.
class Tray {
 public:
  Tray(uint8_t loadPin, uint8_t clockPin, uint8_t dataPin)
      : loadPin(loadPin), clockPin(clockPin), dataPin(dataPin) {}

  void begin() {
    pinMode(loadPin, OUTPUT);
    pinMode(clockPin, OUTPUT);
    pinMode(dataPin, INPUT_PULLUP);
    digitalWrite(loadPin, HIGH);
  }

  void expect(uint8_t dice) { expected = dice; }

  void update(unsigned long now) {
    if (now - scannedAt < SCAN_MS) return;
    scannedAt = now;
    if (scan()) movedAt = now;
    const unsigned long still = now - movedAt;
    const uint8_t dice = countDice();
    if (dice == 0) {
      if (still >= EMPTY_MS) emptied = true;
    } else if (emptied && still >= patience(dice)) {
      emptied = false;
      reportOwed = true;
      describe();
    }
  }

  // "ROLL 3 3 5 - - -" or "COCKED", once a throw; otherwise null.
  const char *takeReport() {
    if (!reportOwed) return nullptr;
    reportOwed = false;
    return report;
  }

 private:
  static const uint8_t SLOTS = 6;
  static const uint8_t SENSORS = 5;
  // What a sensor gives over a pip or over nothing. Change it if yours are the other way round.
  static const uint8_t DARK = HIGH;
  static const uint8_t ALL_DARK = 0b11111;

  static const unsigned long SCAN_MS = 5;
  static const unsigned long EMPTY_MS = 200;
  static const unsigned long ALL_IN_MS = 300;
  static const unsigned long ANY_NUMBER_MS = 700;
  static const unsigned long STRAGGLER_MS = 2500;

  const uint8_t loadPin;
  const uint8_t clockPin;
  const uint8_t dataPin;
  uint8_t patterns[SLOTS] = {};
  uint8_t expected = 0;
  // False at the start: dice left lying in the tray were reported before the board restarted.
  bool emptied = false;
  bool reportOwed = false;
  char report[sizeof "ROLL 1 2 3 4 5 6"];
  unsigned long scannedAt = 0;
  unsigned long movedAt = 0;

  // True if anything changed.
  bool scan() {
    bool moved = false;
    digitalWrite(loadPin, LOW);
    digitalWrite(loadPin, HIGH);
    for (uint8_t &last : patterns) {
      uint8_t pattern = 0;
      for (uint8_t sensor = 0; sensor < SENSORS; sensor++) {
        pattern = pattern << 1 | (digitalRead(dataPin) == DARK);
        digitalWrite(clockPin, HIGH);
        digitalWrite(clockPin, LOW);
      }
      moved |= pattern != last;
      last = pattern;
    }
    return moved;
  }

  uint8_t countDice() const {
    uint8_t dice = 0;
    for (uint8_t pattern : patterns) dice += pattern != ALL_DARK;
    return dice;
  }

  // How long the dice must lie still. With one missing or askew, it may yet slide into place.
  unsigned long patience(uint8_t dice) const {
    if (dice < expected) return STRAGGLER_MS;
    return expected == 0 || isCocked() ? ANY_NUMBER_MS : ALL_IN_MS;
  }

  // The pips on the bottom face, or 0 for a pattern that no face makes. A face is symmetric about its
  // centre, so each outer sensor stands for two pips, whichever way the die is turned.
  static uint8_t pipsBelow(uint8_t pattern) {
    const uint8_t centre = bitRead(pattern, 4);
    const uint8_t corners = bitRead(pattern, 3) + bitRead(pattern, 2);
    const uint8_t edges = bitRead(pattern, 1) + bitRead(pattern, 0);
    const bool isSix = !centre && corners == 2 && edges == 1;
    return edges == 0 || isSix ? centre + 2 * (corners + edges) : 0;
  }

  bool isCocked() const {
    for (uint8_t pattern : patterns) {
      if (pattern != ALL_DARK && pipsBelow(pattern) == 0) return true;
    }
    return false;
  }

  void describe() {
    if (isCocked()) {
      strcpy(report, "COCKED");
      return;
    }
    strcpy(report, "ROLL - - - - - -");
    for (uint8_t slot = 0; slot < SLOTS; slot++) {
      if (patterns[slot] != ALL_DARK) report[5 + 2 * slot] = '0' + 7 - pipsBelow(patterns[slot]);
    }
  }
};
