#pragma once

#include <string>

namespace brevet {

/// Who is looking: the umpire, one side, or the table's onlookers, who may know what every side may.
/// There is no default, so that nothing shows the umpire's view by an oversight.
class Viewer {
public:
    static Viewer umpire() { return {true, ""}; }
    static Viewer side(std::string id) { return {false, std::move(id)}; }
    static Viewer onlookers() { return {false, ""}; }

    [[nodiscard]] bool isUmpire() const { return umpire_; }
    [[nodiscard]] bool isSide() const { return !side_.empty(); }
    /// Empty unless it is a side.
    [[nodiscard]] const std::string& sideId() const { return side_; }
    bool operator==(const Viewer&) const = default;

private:
    Viewer(bool umpire, std::string side) : umpire_(umpire), side_(std::move(side)) {}

    bool umpire_;
    std::string side_;
};

/// Who may know something: everyone, one side, or nobody at the table. The umpire is in every audience.
class Audience {
public:
    /// Everyone.
    Audience() = default;
    static Audience umpire() { return side(""); }
    /// The secret of no side is the umpire's.
    static Audience side(std::string id) { return Audience(std::move(id)); }
    /// For a book's `secret` key, which keeps nothing where it names no side.
    static Audience keptBy(std::string id) { return id.empty() ? Audience() : side(std::move(id)); }

    [[nodiscard]] bool isEveryone() const { return everyone_; }
    /// Empty unless it is one side.
    [[nodiscard]] const std::string& sideId() const { return side_; }
    [[nodiscard]] bool includes(const Viewer& viewer) const {
        return everyone_ || viewer.isUmpire() || (viewer.isSide() && viewer.sideId() == side_);
    }
    /// Leaves those who are in both.
    void narrowTo(const Audience& other) {
        if (!other.everyone_ && *this != other) {
            *this = everyone_ ? other : umpire();
        }
    }
    bool operator==(const Audience&) const = default;

private:
    explicit Audience(std::string side) : everyone_(false), side_(std::move(side)) {}

    bool everyone_ = true;
    std::string side_;
};

} // namespace brevet
