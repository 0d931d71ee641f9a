#include "app/server/requests.h"

namespace brevet {

QJsonObject pageWordsJson(const Speech& speech) {
    static const std::map<QString, Message> words{
        {"accept", phrase("Accept")},
        {"acceptAnyway", phrase("Accept anyway")},
        {"armies", phrase("Armies")},
        {"askForDice", phrase("Ask the player")},
        {"asYouKnow", phrase("As far as your side knows")},
        {"back", phrase("Back")},
        {"brevetRolls", phrase("Brevet rolls")},
        {"briefing", phrase("Briefing")},
        {"catchingUp", phrase("Catching up…")},
        {"choose", phrase("Choose…")},
        {"declare", phrase("Declare")},
        {"decline", phrase("Decline")},
        {"details", phrase("Change the details")},
        {"due", phrase("Due now")},
        {"enterThrow", phrase("Enter the throw")},
        {"faces", phrase("Or type it")},
        {"ifLeftEmpty", phrase("If left empty:")},
        {"less", phrase("Less")},
        {"mend", phrase("Mend")},
        {"more", phrase("More")},
        {"no", phrase("No")},
        {"noAnswer", phrase("No answer came. Tap again once you are connected: it will not count twice.")},
        {"noLongerDue", phrase("That is no longer due.")},
        {"none", phrase("None")},
        {"offline", phrase("No connection. This may be out of date. Trying again…")},
        {"onTheTable", phrase("On the table")},
        {"orderHint", phrase("Only the umpire and your own side can read it.")},
        {"otherDice", phrase("The dice have changed, so enter the throw again.")},
        {"overrule", phrase("Overrule")},
        {"overruleAndRoll", phrase("Overrule and roll")},
        {"ownDice", phrase("We throw our own dice")},
        {"phones", phrase("Phones")},
        {"play", phrase("Play")},
        {"playsheet", phrase("Playsheet")},
        {"pleaseAnswer", phrase("Still to answer:")},
        {"redo", phrase("Redo")},
        {"remember", phrase("Remember")},
        {"resolve", phrase("Resolve")},
        {"results", phrase("Results")},
        {"revoke", phrase("Revoke")},
        {"revokeWarning", phrase("All who have this code are shut out, and the seat gets a new one.")},
        {"rollAll", phrase("Roll all")},
        {"sealedOrder", phrase("Sealed order")},
        {"secret", phrase("Secret")},
        {"send", phrase("Send")},
        {"sendThrow", phrase("Send the throw")},
        {"showCode", phrase("Show the code")},
        {"skip", phrase("Skip")},
        {"suggested", phrase("Suggested:")},
        {"takeBack", phrase("Take back")},
        {"takenAs", phrase("Taken as")},
        {"thatIsRight", phrase("That is right")},
        {"throwLater",
         phrase("Ticked, you may throw now or once the umpire has accepted. Otherwise Brevet rolls for you.")},
        {"throwsCount", phrase("Its throws count at once")},
        {"typeThrow", phrase("Type the throw")},
        {"undo", phrase("Undo")},
        {"undoThis", phrase("Undo this")},
        {"wholeLog", phrase("The whole log")},
        {"working", phrase("Working")},
        {"yes", phrase("Yes")},
        {"yourThrow", phrase("Your throw")}};
    QJsonObject object{{"language", speech.language()}};
    for (const auto& [key, message] : words) {
        object[key] = speech.text(message);
    }
    return object;
}

} // namespace brevet
