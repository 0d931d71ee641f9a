#include "app/authoring/pack.h"

#include "app/authoring/check.h"
#include "app/library/library.h"
#include "app/library/packed_book.h"

#include <algorithm>

namespace brevet {

std::string packScenario(const BookTexts& ownFiles) {
    const auto checked = checkFiles(ownFiles);
    if (!checked.book) {
        std::vector<Message> lines{phrase("Mend these problems before passing the scenario on:")};
        std::ranges::transform(checked.problems, std::back_inserter(lines), &Problem::message);
        throw Refusal(linesOf(std::move(lines)));
    }
    auto files = checked.book->texts;
    const auto isItsRules = [&](const ShelfEntry& entry) {
        return entry.bundled && !entry.isScenario && entry.title.id == checked.book->rules.id;
    };
    if (files.size() > ownFiles.size() && std::ranges::any_of(shelf(), isItsRules)) {
        std::erase_if(files, [](const SourceFile& file) { return file.layer == Layer::Rules; });
    }
    return packed(files);
}

} // namespace brevet
