#include "forms/shell/help_window.h"

#include "ui_help_window.h"

#include "forms/common/screen_fit.h"
#include "forms/common/wrapping.h"
#include <QDesktopServices>
#include <QDir>
#include <QKeyEvent>
#include <QMenuBar>
#include <QRegularExpression>

namespace brevet {
namespace {

QString keyRow(const QString& keys, const QString& purpose) {
    return "<tr><td><b>" + keys.toHtmlEscaped() + "</b></td><td>" + purpose.toHtmlEscaped() + "</td></tr>";
}

QString manualPage(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The README's tables are the manual's contents: each is headed by its readers, and links their pages in order.
void listManual(QListWidget& list) {
    static const QRegularExpression readersOrPage(R"(\n\n\| ([^|]+) \||\]\((docs/[^)#]+\.md)\))");
    const auto contents = manualPage(":/README.md").remove('\r').section("## Manual", 1);
    for (const auto& match : readersOrPage.globalMatch(contents)) {
        auto* item = new QListWidgetItem(&list);
        if (const auto readers = match.captured(1); !readers.isEmpty()) {
            QFont bold;
            bold.setBold(true);
            item->setText(readers);
            item->setFont(bold);
            item->setFlags(Qt::NoItemFlags);
        } else {
            const auto path = ":/" + match.captured(2);
            item->setText(manualPage(path).section('\n', 0, 0).mid(2));
            item->setData(Qt::UserRole, path);
        }
    }
}

} // namespace

QString keysOf(const QAction& command) {
    QStringList keys;
    for (const auto& each : command.shortcuts()) {
        keys << each.toString(QKeySequence::NativeText);
    }
    return keys.join(", ");
}

HelpWindow::HelpWindow(const QMenuBar& menus, QWidget* parent)
    : QWidget(parent, Qt::Window), ui_(std::make_unique<Ui::HelpWindow>()) {
    ui_->setupUi(this);
    wrapRows(ui_->pages);
    sizeToScreen(*this, {1000, 640});
    keyList_ = "<h1>" + tr("Keys") + "</h1><table cellpadding=3>" +
               keyRow("f 12 51 4.5", tr("Quick entry: a procedure’s key, label numbers, the distance, then Enter")) +
               keyRow("… / 3 4", tr("Real dice, at the end of a quick entry")) +
               keyRow(tr("Enter"), tr("Resolve; in an empty line, the first thing that is due")) +
               keyRow(tr("Ctrl+Enter"), tr("Overrule a refusal")) +
               keyRow(tr("Tab, Up, Down"), tr("Complete a word; recall earlier lines")) +
               keyRow(tr("Ctrl+1 to Ctrl+9"), tr("Open a procedure’s form"));
    for (const auto* menu : menus.actions()) {
        for (const auto* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty()) {
                keyList_ += keyRow(keysOf(*action), action->iconText());
            }
        }
    }
    keyList_ += "</table>";
    ui_->pages->addItem(tr("Keys"));
    listManual(*ui_->pages);
    connect(ui_->pages, &QListWidget::currentRowChanged, this, &HelpWindow::showPage);
    connect(ui_->text, &QTextBrowser::anchorClicked, this, &HelpWindow::follow);
    ui_->pages->setCurrentRow(0);
}

HelpWindow::~HelpWindow() = default;

void HelpWindow::showPage(int row) {
    const auto path = ui_->pages->item(row)->data(Qt::UserRole).toString();
    if (path.isEmpty()) {
        return ui_->text->setHtml(keyList_);
    }
    ui_->text->setSearchPaths({QFileInfo(path).path()});
    ui_->text->showMarkdown(manualPage(path));
}

void HelpWindow::follow(const QUrl& link) {
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
        return;
    }
    const auto path =
        QDir::cleanPath(QFileInfo(ui_->pages->currentItem()->data(Qt::UserRole).toString()).path() + '/' + link.path());
    for (int row = 0; row < ui_->pages->count(); ++row) {
        if (ui_->pages->item(row)->data(Qt::UserRole) == path) {
            ui_->pages->setCurrentRow(row);
        }
    }
    ui_->text->scrollToAnchor(link.fragment());
}

void HelpWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        close();
    }
}

} // namespace brevet
