#include "app/game/game.h"

#include "app/game/table_changes.h"
#include "app/store/backups.h"
#include "app/store/encode.h"
#include "app/store/game_file.h"
#include "app/text/encoding.h"
#include "rules/core/limits.h"
#include "rules/play/transition.h"

#include <QFileInfo>

namespace brevet {
namespace {

/// Whether they are of one kind and, if they resolve a procedure, between the same parties. Supports may differ.
bool isSameDeed(const Action& first, const Action& second, const Book& book) {
    const auto* one = first.as<act::Do>();
    const auto* other = second.as<act::Do>();
    if (one == nullptr || other == nullptr) {
        return first.deed.index() == second.deed.index();
    }
    if (one->procedure != other->procedure) {
        return false;
    }
    const auto& procedure = book.procedure(other->procedure);
    auto earlier = one->inputs;
    auto later = other->inputs;
    for (std::size_t slot = 0; slot < procedure.inputs.size(); ++slot) {
        const auto& input = procedure.inputs[slot];
        const bool isParty = input.isRole() && (!input.type.isList || slot == procedure.leadRole());
        if (isParty && earlier[input.id] != later[input.id]) {
            return false;
        }
    }
    return true;
}

void checkFits(const Changes& changes, const State& state) {
    const auto count = state.subjects.size() + changes.created.size() - changes.withdrawn.size();
    const auto isKnown = [&](const Value& value) {
        const auto inRange = [&](const Value& item) { return !item.isSubject() || indexOf(item.subject()) < count; };
        return inRange(value) && std::ranges::all_of(value.list(), inRange);
    };
    const auto changeFits = [&](const FieldChange& change) { return isKnown(change.subject) && isKnown(change.after); };
    const auto subjectFits = [&](const Subject& subject) { return std::ranges::all_of(subject.fields.all(), isKnown); };
    const auto delayFits = [&](const Delayed& delayed) {
        const auto* expiry = std::get_if<Expiry>(&delayed.what);
        return expiry != nullptr ? isKnown(expiry->subject) && isKnown(expiry->before)
                                 : isKnown(std::get<DueItem>(delayed.what).subject);
    };
    const auto& order = changes.clockAfter.order;
    if (!isKnown(order.acting) || !isKnown(order.actingNext) || !std::ranges::all_of(changes.delayedAdded, delayFits) ||
        changes.withdrawn.size() > state.subjects.size() || count > limits::subjects ||
        !std::ranges::all_of(changes.fields, changeFits) || !std::ranges::all_of(changes.created, subjectFits) ||
        !std::ranges::all_of(changes.dueAdded, isKnown, &DueItem::subject)) {
        throw nonsense();
    }
}

bool isOutOfPlace(const FileFault& fault) {
    return fault.cause == FileFault::Cause::Missing || fault.cause == FileFault::Cause::Replaced;
}

Message withWayOut(const FileFault& fault) {
    return sentences(
        {fault.reason, phrase("No action can be recorded until that is mended or the game is saved elsewhere.")});
}

/// The umpire's charts can drop a weapon, or any other option, that a unit still has.
void checkOptionsRemain(const Book& revised, const State& state) {
    for (const auto& field : revised.fields) {
        for (const auto& subject : state.subjects) {
            for (const auto& value : subject.fields[field.slot].items()) {
                if (field.type.choice != nullptr && field.type.choice->recognise(value.text()) == nullptr) {
                    throw Refusal(phrase("{name} has “{option}”, which the changed charts lack. Change that first.")
                                      .with("name", subject.name())
                                      .with("option", value.text()));
                }
            }
        }
    }
}

/// Nothing in the sentence of a correction says what taking it back, or making it again, does to the table.
void tellTableChanges(const Game& game, Record& record) {
    if (game.history()[record.target].kind == Record::Kind::Correction) {
        auto after = game.state();
        record.entry.changes.applyTo(after);
        record.entry.lines = tableReminders(*game.bookAt(after.clock.revision), game.state(), after);
    }
}

/// An action that rolls what is owed and then begins a turn becomes two records, one in each turn's log.
std::vector<Record> recordsByTurn(const Book& book, const State& state, const Entry& whole, const Dice& dice) {
    auto ending = whole.action;
    auto* next = ending.as<act::Next>();
    if (next == nullptr || next->owed != Owed::Roll || whole.turn == state.clock.turn) {
        return {{.entry = whole}};
    }
    next->stopsAtTurnEnd = true;
    const auto answer = perform(book, state, ending, dice);
    const auto* old = std::get_if<Entry>(&answer);
    if (old == nullptr || std::ranges::count(old->lines, Line::Kind::Result, &Line::kind) == 0) {
        return {{.entry = whole}};
    }
    auto between = state;
    old->changes.applyTo(between);
    auto stream = *dice.stream;
    stream.position = old->streamPosition;
    return {{.entry = *old}, {.entry = performOrRefuse(book, between, act::Next{}, {.stream = stream})}};
}

} // namespace

void GameChange::add(const Changes& changes) {
    clock = clock || changes.clockBefore != changes.clockAfter;
    due = due || !changes.dueAdded.empty() || !changes.dueRemoved.empty();
    delayed = delayed || !changes.delayedAdded.empty() || !changes.delayedRemoved.empty();
    // Anything that is worked out about a subject may rest on an option.
    subjects = subjects || !changes.created.empty() || !changes.withdrawn.empty() || !changes.options.empty();
    fields.insert(fields.end(), changes.fields.begin(), changes.fields.end());
}

std::unique_ptr<Game> Game::create(const QString& path, const Book& book, const std::string& scale,
                                   const Inputs& options, std::optional<std::uint64_t> seed) {
    const auto stream = seed ? DiceStream{*seed} : DiceStream::fromEntropy();
    const auto state = stateBeforeStart(book, scale, options);
    const act::Start start{state.setup.scale, options};
    GameFile::create(path, book, state.setup, stream.seed,
                     {.number = 1, .step = 1, .entry = performOrRefuse(book, state, start, {.stream = stream})});
    auto game = std::make_unique<Game>(path);
    // Or the backups of an earlier game of this name would be offered if this one were lost.
    if (QFileInfo::exists(Backups::folderOf(path))) {
        game->backups_->take(*game->file_, game->state_.clock.turn);
    }
    return game;
}

Game::Game(const QString& path, DiceSeen diceSeen)
    : file_(std::make_unique<GameFile>(path)), book_(bookAt(1)), stream_{file_->seed()},
      diceSeen_(std::move(diceSeen)) {
    state_.setup = file_->setup(*book_);
    takeNewRecords();
    if (state_.subjects.size() < book_->listings.size() || history_.count() == 0) {
        throw FileFault::damaged(path, nonsense().reason);
    }
    if (!QFileInfo(path).isWritable()) {
        noteFault(FileFault::unwritable(path, phrase("the file or its folder is read-only")));
    }
    backups_ = std::make_unique<Backups>(
        [this] { QMetaObject::invokeMethod(this, &Game::troubleChanged, Qt::QueuedConnection); });
}

Game::~Game() = default;

QString Game::path() const {
    return file_->path();
}

BookPtr Game::bookAt(int revision) const {
    if (!books_.contains(revision)) {
        auto texts = file_->texts(revision);
        // Brevet 0.1 stored each file in the encoding in which it found it.
        for (auto& file : texts) {
            file.text = decodeText(file.text);
        }
        books_[revision] = loadBook(std::move(texts));
    }
    return books_.at(revision);
}

Record Game::record(int number) const {
    if (number < 1 || number > history_.count()) {
        throw Refusal(phrase("There is no entry {number}.").with("number", number));
    }
    return file_->read(number, *book_);
}

int Game::nextRevision() const {
    return file_->lastRevision() + 1;
}

Draft Game::draft() const {
    if (!view_ || &view_->book() != book_.get()) {
        view_.emplace(*book_, state_);
    }
    return view_->renewed();
}

void Game::take(const Record& record) {
    checkFits(record.entry.changes, state_);
    history_.add(record);
    record.entry.changes.applyTo(state_);
    if (view_) {
        view_->follow(record.entry.changes);
    }
    stream_.position = std::max(stream_.position, record.entry.streamPosition);
}

bool Game::useBookInForce() {
    auto book = bookAt(state_.clock.revision);
    if (book != book_ && !hasSameFrame(*book, *book_)) {
        throw FileFault::damaged(path(), nonsense().reason);
    }
    return std::exchange(book_, book) != book;
}

Message Game::trouble() const {
    if (!lostFile_.empty()) {
        return lostFile_;
    }
    return failedWrite_.empty() ? backups_->failure() : failedWrite_;
}

void Game::setTrouble(Message& which, Message now) {
    if (which != now) {
        which = std::move(now);
        Q_EMIT troubleChanged();
    }
}

void Game::noteFault(const FileFault& fault) {
    if (fault.cause != FileFault::Cause::Busy && fault.cause != FileFault::Cause::Overtaken) {
        setTrouble(isOutOfPlace(fault) ? lostFile_ : failedWrite_, withWayOut(fault));
    }
}

void Game::finishBackups() {
    backups_->finish();
}

void Game::saveAs(const QString& path) {
    file_->copyTo(path);
    file_ = std::make_unique<GameFile>(path, file_->bookmark());
    setTrouble(lostFile_, {});
    setTrouble(failedWrite_, {});
    backups_->take(*file_, state_.clock.turn);
    Q_EMIT moved();
}

void Game::refresh() {
    try {
        file_->checkInPlace();
        setTrouble(lostFile_, {});
        takeNewRecords();
    } catch (const FileFault& fault) {
        noteFault(fault);
        if (!isOutOfPlace(fault)) {
            throw;
        }
    }
}

void Game::takeNewRecords() {
    const int known = history_.count();
    GameChange change;
    file_->readAfter(known, *book_, [&](const Record& record) {
        take(record);
        // Nobody listens yet while the game is being opened.
        if (known > 0) {
            change.add(record.entry.changes);
        }
    });
    if (history_.count() == known) {
        return;
    }
    change.book = useBookInForce();
    Q_EMIT changed(change);
}

std::vector<Record> Game::commit(const std::function<std::vector<Record>(DiceStream)>& make, const BookPtr& revised) {
    if (revised && !hasSameFrame(*revised, *book_)) {
        throw Refusal(phrase("A running game can take up changed charts, but not other fields, phases or units."));
    }
    if (revised) {
        checkOptionsRemain(*revised, state_);
    }
    constexpr int mostAttempts = 50;
    for (int attempt = 1;; ++attempt) {
        try {
            return append(make, revised);
        } catch (const FileFault& fault) {
            if (fault.cause != FileFault::Cause::Overtaken || attempt == mostAttempts) {
                noteFault(fault);
                throw;
            }
        }
    }
}

std::vector<Record> Game::append(const std::function<std::vector<Record>(DiceStream)>& make, const BookPtr& revised) {
    file_->checkInPlace();
    setTrouble(lostFile_, {});
    takeNewRecords();
    stream_.position = std::max(stream_.position, diceSeen_->load());
    auto records = make(stream_);
    if (records.empty()) {
        return records;
    }
    const int first = history_.count() + 1;
    int number = first;
    for (auto& record : records) {
        record.number = number++;
        record.step = first;
        record.entry.streamPosition = std::max(record.entry.streamPosition, stream_.position);
    }
    file_->append(records, *book_, revised.get());
    const auto before = state_.clock;
    GameChange change;
    for (const auto& record : records) {
        take(record);
        change.add(record.entry.changes);
    }
    change.book = useBookInForce();
    if (state_.clock.ended && !before.ended) {
        file_->dateIfUndated();
    }
    if (state_.clock.turn > before.turn || (state_.clock.ended && !before.ended)) {
        backups_->take(*file_, state_.clock.turn);
    }
    setTrouble(failedWrite_, {});
    Q_EMIT changed(change);
    return records;
}

void Game::noteFreshRoll(Entry& entry) const {
    if (history_.undoToRedo() == 0 || entry.dice.empty()) {
        return;
    }
    const auto undone = record(record(history_.undoToRedo()).target);
    const bool isCalled = std::ranges::all_of(entry.dice, &Die::typed);
    const bool isCalledAsBefore =
        isCalled && std::ranges::equal(entry.dice, undone.entry.dice, {}, &Die::face, &Die::face);
    if (undone.entry.dice.empty() || isCalledAsBefore || !isSameDeed(undone.entry.action, entry.action, *book_)) {
        return;
    }
    auto warning = isCalled ? phrase("Other dice were called than in entry {number}, which was undone.")
                            : phrase("Rolled afresh after entry {number} was undone.");
    entry.lines.push_back({.kind = Line::Kind::Warning,
                           .label = std::move(warning).with("number", undone.number),
                           .audience = Audience::umpire()});
}

Record Game::act(const Action& action, const Called& typed) {
    return std::get<Record>(attempt(action, typed, {}));
}

std::variant<Record, NeedsDice> Game::attempt(const Action& action, const Called& typed, const OwnDice& ownDice) {
    Answer answer;
    auto records = commit([&](DiceStream stream) -> std::vector<Record> {
        const Dice dice{.typed = typed, .stream = stream, .ownDice = ownDice};
        answer = perform(*book_, state_, action, dice);
        if (const auto* refusal = std::get_if<Refusal>(&answer)) {
            throw Refusal(*refusal);
        }
        auto* whole = std::get_if<Entry>(&answer);
        if (whole == nullptr) {
            return {};
        }
        noteFreshRoll(*whole);
        return recordsByTurn(*book_, state_, *whole, dice);
    });
    if (auto* stop = std::get_if<NeedsDice>(&answer)) {
        // What was rolled on the way has been seen, so it must not come up again.
        *diceSeen_ = stop->streamPosition;
        return std::move(*stop);
    }
    records.back().entry = std::get<Entry>(std::move(answer));
    return std::move(records.back());
}

Record Game::takeUp(const BookPtr& revised) {
    const auto revise = [&](DiceStream stream) {
        const act::Revise action{nextRevision()};
        return std::vector{Record{.entry = performOrRefuse(*revised, state_, action, {.stream = stream})}};
    };
    return commit(revise, revised).front();
}

Record Game::undo() {
    const auto make = [&](DiceStream) {
        const int step = history_.stepToUndo();
        if (step == 0) {
            throw Refusal(phrase("There is nothing to undo."));
        }
        const auto first = record(step);
        Record undoing{.kind = Record::Kind::Undo,
                       .target = step,
                       .withdraws = history_.recordsOfStep(step),
                       .restores = first.withdraws};
        undoing.entry.turn = state_.clock.turn;
        undoing.entry.changes = first.entry.changes.inverse();
        if (undoing.withdraws.size() > 1) {
            auto earlier = state_;
            for (int number = undoing.withdraws.back(); number >= step; --number) {
                record(number).entry.changes.inverse().applyTo(earlier);
            }
            undoing.entry.changes = changesBetween(state_, earlier);
        }
        tellTableChanges(*this, undoing);
        return std::vector{std::move(undoing)};
    };
    return commit(make).front();
}

Record Game::redo() {
    const auto make = [&](DiceStream) {
        if (history_.undoToRedo() == 0) {
            throw Refusal(phrase("There is nothing to redo."));
        }
        const auto undoing = record(history_.undoToRedo());
        Record redoing{.kind = Record::Kind::Redo,
                       .target = undoing.target,
                       .withdraws = undoing.restores,
                       .restores = undoing.withdraws,
                       .entry = {.turn = undoing.entry.turn, .changes = undoing.entry.changes.inverse()}};
        tellTableChanges(*this, redoing);
        return std::vector{std::move(redoing)};
    };
    return commit(make).front();
}

} // namespace brevet
