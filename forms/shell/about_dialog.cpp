#include "forms/shell/about_dialog.h"

#include "app/library/library.h"
#include "app/text/speech.h"
#include "forms/common/screen_fit.h"
#include "forms/look/look.h"
#include "ui_about_dialog.h"

namespace brevet {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent), ui_(std::make_unique<Ui::AboutDialog>()) {
    ui_->setupUi(this);
    sizeToScreen(*this, {640, 520});
    ui_->version->setText("Brevet " BREVET_VERSION);
    emphasise(ui_->version, textSize::title);
    quieten(ui_->motto);
    emphasise(ui_->licences, textSize::small, false);
    ui_->licences->setPlainText(qt("BREVET\n\n" + readBookFile(":/licences/brevet.txt") + "\n\nINTER\n\n" +
                                   readBookFile(":/licences/inter.txt")));
    connect(ui_->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

AboutDialog::~AboutDialog() = default;

} // namespace brevet
