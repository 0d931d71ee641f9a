#include "tests/support/app/scenario_secrets.h"

#include "tests/support/app/cli.h"

namespace brevet::tests {
namespace {

/// `strength` is the field that counts a unit's men.
QStringList usualDoings(const QString& strength) {
    return QStringList{"set UNIT STRENGTH=N",
                       "set UNIT STRENGTH=N; undo",
                       "set UNIT STRENGTH=N; undo; redo",
                       "set UNIT presence=absent",
                       "set UNIT name=NAME",
                       "split UNIT name=NAME",
                       "add unit name=NAME side=KEEPER hidden=yes",
                       "add unit name=NAME side=KEEPER presence=waiting",
                       "add leader name=NAME side=KEEPER hidden=yes",
                       "note NAME",
                       "correct ENTRY STRENGTH=N",
                       "correct ENTRY STRENGTH=N; undo"}
        .replaceInStrings("STRENGTH", strength);
}

} // namespace

std::map<QString, Secrets> secretsOfScenarios() {
    // An order to disengage is left out: the unit is seen to carry it out. So is removing a hidden unit, whose
    // counter leaves the table.
    const auto hiddenMovement =
        usualDoings("figures") + QStringList{"do order ANY charge",        "do order ANY hold",
                                             "set ANY order=move",         "do move UNIT road",
                                             "do form UNIT column",        "set COUNTER stands_for=none",
                                             "set COUNTER stands_for=UNIT"};
    const QString toNoon = QString("; next --skip --turn").repeated(11);
    return {
        {"new-market-heights",
         {.scenario = "new-market-heights",
          .keeper = "confederate",
          .openings = {"set hamptons-legion figures=9; roll-all / 1 6",
                       "set hamptons-legion figures=8; roll-all / 6 1"},
          .unseen = {"hamptons-legion", "7th-south-carolina-cavalry", "24th-virginia-cavalry"},
          .offstage = {"gary", "gary-brigade", "powhatan", "salem", "hardaway-battalion"},
          .doings = usualDoings("figures") + QStringList{"do move UNIT", "do form gary-brigade skirmish",
                                                         "do attach gary UNIT", "set COUNTER stands_for=UNIT"},
          .reveals = {"spot-picket"}}},
        {"brices-cross-roads",
         {.scenario = "brices-cross-roads",
          .keeper = "confederate",
          .options = {"bell_flank=no", "bell_flank=yes flank_gun=parrott"},
          .openings = {"set bell-4 figures=9; do reveal lyon-4; do reveal lyon-1; do reveal waring-brigade",
                       "set bell-4 figures=8; do reveal lyon-4; do reveal lyon-1; do reveal waring-brigade"},
          .unseen = {"bell-4", "lyon-2", "lyon-3"},
          .offstage = {"bell-6", "bell-7", "bell-8", "bell-brigade", "lyon-brigade"},
          .doings = hiddenMovement + QStringList{"do flank-plan flank=yes gun=howitzer", "do flank-plan flank=no"},
          .reveals = {"spot"}}},
        {"brices-cross-roads, flank march",
         {.scenario = "brices-cross-roads",
          .keeper = "confederate",
          .options = {"bell_flank=no", "bell_flank=yes flank_gun=parrott"},
          .openings = {"set bell-4 figures=9; do reveal lyon-brigade" + toNoon,
                       "set bell-4 figures=8; do reveal lyon-brigade" + toNoon},
          .unseen = {"bell-4"},
          .offstage = {"bell-6", "bell-7", "bell-8", "bell-brigade"},
          .doings = {"do flank-arrival", "do order ANY charge", "set UNIT figures=N"},
          .reveals = {"spot"}}},
        {"newbern",
         {.scenario = "newbern",
          .keeper = "confederate",
          .openings = {"set clarks-militia figures=9; do reveal foster-brigade; do reveal 7th-north-carolina",
                       "set clarks-militia figures=8; do reveal foster-brigade; do reveal 7th-north-carolina"},
          .unseen = {"clarks-militia", "33rd-north-carolina", "2nd-north-carolina-cavalry"},
          .offstage = {"branch-brigade"},
          .doings = hiddenMovement + QStringList{"do reserve-entry subject=UNIT"},
          .reveals = {"spot"}}},
        {"newbern, optional rules",
         {.scenario = "newbern",
          .keeper = "confederate",
          .options = {"ammunition=yes fatigue=yes couriers=yes", "ammunition=yes fatigue=yes couriers=yes"},
          .openings = {"do resupply clarks-militia 1; do reveal foster-brigade; do reveal 7th-north-carolina",
                       "do resupply clarks-militia 5; do reveal foster-brigade; do reveal 7th-north-carolina"},
          .unseen = {"clarks-militia", "33rd-north-carolina", "2nd-north-carolina-cavalry"},
          .offstage = {"branch-brigade"},
          .doings = {"do send-courier ANY N NAME", "do resupply UNIT N", "do set-fatigue UNIT N", "do move UNIT road"},
          .reveals = {"spot"}}},
        {"manassas",
         {.scenario = "manassas",
          .keeper = "confederate",
          .openings = {"set early-brigade hidden=yes; set early hidden=yes; set 7th-virginia stands=5",
                       "set early-brigade hidden=yes; set early hidden=yes; set 7th-virginia stands=4"},
          .unseen = {"7th-virginia", "7th-louisiana"},
          .offstage = {"early", "early-brigade"},
          .doings = usualDoings("stands") + QStringList{"set UNIT in_cover=yes"}}},
        {"toll-gate",
         {.scenario = "toll-gate",
          .keeper = "red",
          .openings = {"set ellis hidden=yes stands=6", "set ellis hidden=yes stands=2"},
          .unseen = {"ellis"},
          .offstage = {"red-division"},
          .doings = usualDoings("stands") + QStringList{"set UNIT in_cover=yes"}}},
        {"mill-lane",
         {.scenario = "mill-lane",
          .keeper = "red",
          .openings = {"set militia hidden=yes bases=4", "set militia hidden=yes bases=2"},
          .unseen = {"militia"},
          .offstage = {"red-brigade"},
          .doings = usualDoings("bases") + QStringList{"set UNIT shelter=hedge"}}},
        {"orchard-farm",
         {.scenario = "orchard-farm",
          .keeper = "red",
          .openings = {"set foragers hidden=yes men=8", "set foragers hidden=yes men=5"},
          .unseen = {"foragers"},
          .offstage = {"outpost"},
          .doings = usualDoings("men") + QStringList{"set UNIT shelter=wall"}}},
        {"ruses",
         {.scenario = quoted(BREVET_SOURCE_DIR "/tests/fixtures/books/ruses.toml"),
          .keeper = "red",
          .options = {"night=no hour=09:30", "night=yes hour=10:00"},
          .openings = {"set rangers figures=9", "set rangers figures=8; set guard plan=storm"},
          .unseen = {"rangers", "reserve"},
          .offstage = {"scout"},
          .doings = usualDoings("figures") + QStringList{"set ANY plan=storm", "set ANY plan=feint", "do signal",
                                                         "set rangers presence=removed", "set guard partner=UNIT",
                                                         "set scout attached=guard", "set COUNTER stands_for=UNIT"}}}};
}

} // namespace brevet::tests
