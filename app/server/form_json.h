#pragma once

#include "app/table/form_model.h"
#include "app/text/speech.h"
#include "rules/play/audience.h"

#include <QJsonArray>
#include <QJsonObject>

namespace brevet {

/// A form with its odds, worded for the page. The scene is the one that the form was made in.
QJsonObject formJson(const Scene& scene, FormModel form, const Viewer& viewer, const Speech& speech);
/// "Hit 35% · No effect 65%", under the title of the value if they are of one.
QString oddsText(const Message& title, const std::vector<OddsBar>& bars, const Speech& speech);

} // namespace brevet
