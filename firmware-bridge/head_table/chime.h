#pragma once
#include <Arduino.h>

// Two notes on a passive buzzer, and one strike of a solenoid on a real bell.
class Chime {
 public:
  Chime(uint8_t buzzerPin, uint8_t solenoidPin) : buzzerPin(buzzerPin), solenoidPin(solenoidPin) {}

  void begin() { pinMode(solenoidPin, OUTPUT); }

  void start(unsigned long now) {
    // A run of chimes must not keep the coil on: it would overheat.
    if (step != IDLE) return;
    step = STRIKE;
    startedAt = now;
    digitalWrite(solenoidPin, HIGH);
    tone(buzzerPin, HIGH_NOTE_HZ);
  }

  void update(unsigned long now) {
    const unsigned long elapsed = now - startedAt;
    if (step == STRIKE && elapsed >= STRIKE_MS) {
      digitalWrite(solenoidPin, LOW);
      step = HIGH_NOTE;
    } else if (step == HIGH_NOTE && elapsed >= HIGH_NOTE_MS) {
      tone(buzzerPin, LOW_NOTE_HZ);
      step = LOW_NOTE;
    } else if (step == LOW_NOTE && elapsed >= WHOLE_MS) {
      noTone(buzzerPin);
      step = IDLE;
    }
  }

 private:
  static const unsigned long STRIKE_MS = 30;
  static const unsigned long HIGH_NOTE_MS = 200;
  static const unsigned long WHOLE_MS = 600;
  static const unsigned int HIGH_NOTE_HZ = 2637;
  static const unsigned int LOW_NOTE_HZ = 2093;

  const uint8_t buzzerPin;
  const uint8_t solenoidPin;
  enum { IDLE, STRIKE, HIGH_NOTE, LOW_NOTE } step = IDLE;
  unsigned long startedAt = 0;
};
