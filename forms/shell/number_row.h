#pragma once

class QKeyEvent;

namespace brevet {

/// The digit on the key of the number row that was pressed with Ctrl, where the layout gives a digit only with Shift,
/// as AZERTY does. Otherwise 0.
int shiftedDigitOf(const QKeyEvent& key);

} // namespace brevet
