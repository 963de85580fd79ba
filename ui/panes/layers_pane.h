#pragma once

#include "ui/editor/editor.h"

#include <QWidget>

class QBoxLayout;
class QTableWidget;

namespace nearside {

class NameField;

/// The layers of the page in view, front first. The current one is active: new elements go on it, and the buttons
/// concern it. A layer is dragged by its name.
class LayersPane : public QWidget {
    Q_OBJECT

public:
    explicit LayersPane(Editor& editor, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {290, 200}; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpTable();
    QBoxLayout* makeButtons();
    void refresh();
    void showLayer(int row, const Layer& layer);

    [[nodiscard]] const std::vector<Layer>& layers() const { return editor_.page().header.layers; }
    [[nodiscard]] std::size_t activeIndex() const;
    [[nodiscard]] std::size_t indexOfRow(int row) const { return layers().size() - 1 - row; }
    void editLayers(const QString& name, const std::function<void(std::vector<Layer>&)>& edit);

    void addLayer();
    void renameLayer();
    void shiftLayer(int step);
    void dragLayerTo(int y);
    [[nodiscard]] bool takesMouse(const QMouseEvent& mouse);
    void toggleCell(int row, int column);

    Editor& editor_;
    QTableWidget* table_;
    NameField* name_;
    std::vector<Layer> shown_;
    enum class Drag : std::uint8_t { None, Held, Moved } drag_ = Drag::None;
    /// Each command, with the test of whether it can be given.
    std::vector<std::pair<QAction*, std::function<bool()>>> commands_;
};

} // namespace nearside
