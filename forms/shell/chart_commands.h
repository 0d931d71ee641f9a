#pragma once

namespace brevet {

class GamePage;
class MainWindow;

/// Opens the charts of the game in view, or else the calculator's, and offers the game what was changed.
void editCharts(MainWindow& window);
void takeUpCharts(GamePage& page);

} // namespace brevet
