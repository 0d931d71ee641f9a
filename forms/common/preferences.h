#pragma once

#include <QSettings>

namespace brevet {

/// One remembered choice of the user's.
template <typename Held>
struct Preference {
    const char* key;
    Held usual;

    [[nodiscard]] Held get() const { return QSettings().value(key, usual).template value<Held>(); }
    void set(const Held& value) const { QSettings().setValue(key, value); }
};

namespace preferences {
inline const Preference<bool> darkTheme{"look/dark", false};
/// One line to a unit.
inline const Preference<bool> compactRoster{"look/compactRoster", false};
inline const Preference<int> textPercent{"look/textPercent", 100};
inline const Preference<bool> centimetres{"look/centimetres", false};
/// Empty to follow the system.
inline const Preference<QString> language{"look/language", {}};
inline const Preference<QByteArray> geometry{"look/geometry", {}};
inline const Preference<QStringList> recentGames{"games/recent", {}};
inline const Preference<QString> calculatorBook{"calculator/book", {}};
/// The sides that throw their own dice.
inline const Preference<QStringList> ownDice{"games/ownDice", {}};
/// The address of this computer that phones are given. Empty for the likeliest.
inline const Preference<QString> phonesAddress{"phones/address", {}};
inline const Preference<QString> scale{"games/scale", {}};
} // namespace preferences

} // namespace brevet
