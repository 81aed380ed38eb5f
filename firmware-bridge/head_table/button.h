#pragma once
#include <Arduino.h>

// A button between a pin and GND. However it bounces, and however long it is held, it is one press.
class Button {
 public:
  explicit Button(uint8_t pin) : pin(pin) {}

  void begin() { pinMode(pin, INPUT_PULLUP); }

  void update(unsigned long now) {
    const bool closed = digitalRead(pin) == LOW;
    if (closed != wasClosed) changedAt = now;
    wasClosed = closed;
    if (closed == down || now - changedAt < (closed ? PRESS_MS : RELEASE_MS)) return;
    down = closed;
    if (down) pressed = true;
  }

  bool takePress() {
    const bool taken = pressed;
    pressed = false;
    return taken;
  }

 private:
  // Short, so that the bell feels instant, yet longer than a spike picked up by a long wire.
  static const unsigned long PRESS_MS = 5;
  static const unsigned long RELEASE_MS = 40;

  const uint8_t pin;
  // The board restarts whenever the laptop connects, and a button held at that moment must not ring again.
  bool down = true;
  bool wasClosed = true;
  bool pressed = false;
  unsigned long changedAt = 0;
};
