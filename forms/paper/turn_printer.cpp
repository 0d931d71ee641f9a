#include "forms/paper/turn_printer.h"

#include "forms/common/desk_speech.h"
#include "forms/paper/print_job.h"
#include "forms/paper/print_settings.h"

#include <QPrinter>

namespace brevet {
namespace {

int firstUnfinishedTurn(const Game& game) {
    const auto& clock = game.state().clock;
    return std::max(1, clock.turn + (clock.ended ? 1 : 0));
}

} // namespace

TurnPrinter::TurnPrinter(Game& game, QObject* parent) : QObject(parent), openTurn_(firstUnfinishedTurn(game)) {
    connect(&game, &Game::changed, this, [this, &game] {
        for (int turn = std::exchange(openTurn_, firstUnfinishedTurn(game)); turn < openTurn_; ++turn) {
            print(game.path(), turn);
        }
    });
}

void TurnPrinter::print(const QString& gamePath, int turn) {
    const auto settings = PrintSettings::load();
    if (!settings.eachTurn) {
        return;
    }
    const PrintRequest request{.viewer = settings.eachTurnFor,
                               .speech = deskSpeech(),
                               .turn = turn,
                               .full = settings.eachTurnFull,
                               .paper = settings.paper};
    const auto printer = settings.eachTurnAsPdf ? nullptr : settings.openPrinter();
    const auto job = [=] {
        // A connection to the game file belongs to the thread that made it.
        const Game game(gamePath);
        if (!printer) {
            return savePrintout(game, request, suggestedPrintPath(gamePath, request));
        }
        // Nobody is asked, and another printer may stand where the players can read it.
        if (!settings.printer.isEmpty() && printer->printerName() != settings.printer) {
            throw Refusal(
                phrase("The printer {printer} is no longer there.").with("printer", literal(settings.printer)));
        }
        const auto delivery =
            sendToPrinter(paper::layOut(documentOf(game, request), QPageSize(request.paper)), *printer);
        if (delivery.isStuck) {
            throw Refusal(delivery.words);
        }
    };
    worker_.queue(job, [this, turn](const Message& failure) {
        if (failure.empty()) {
            Q_EMIT printed(turn);
        } else {
            Q_EMIT failed(
                textOf(phrase("Turn {turn} was not printed. {cause}").with("turn", turn).with("cause", failure)));
        }
    });
}

} // namespace brevet
