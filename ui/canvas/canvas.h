#pragma once

#include "core/base/notes.h"
#include "core/disk/file_path.h"
#include "ui/canvas/tile_cache.h"
#include "ui/tools/toolbox.h"

#include <QGraphicsScene>
#include <QGraphicsView>
#include <QTimer>

class QMimeData;
class QSinglePointEvent;

namespace nearside {

class GuideDragger;
class LabelEditor;
class Ruler;

/// Shows the editor's scene, and hands the pointer and the keys to the toolbox.
///
/// The drawing is painted from the flat model, through `TileCache`. The graphics scene is in the screen's coordinates
/// and holds only the label editor.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    Canvas(Editor& editor, Toolbox& toolbox, QWidget* parent = nullptr);

    [[nodiscard]] const Viewport& view() const { return view_; }
    void scrollBy(Vector pixels);
    /// About the given point of the screen, or else its centre.
    void zoomTo(double zoom, std::optional<Point> fixed = {});
    /// These fill the view with the drawing, and with what is selected.
    void zoomToFit();
    void zoomToSelection();
    void reveal(const Rect& box);
    /// The same, but it zooms out if that is what it takes.
    void revealWhole(const Rect& box);

    [[nodiscard]] bool hasGrid() const { return toolbox_.context().grid; }
    void setGrid(bool on);
    /// Until they are set, they show on the pages that want them.
    [[nodiscard]] bool hasRulers() const;
    void setRulers(bool on);
    [[nodiscard]] bool alwaysHasRulers() const { return rulersChosen_ == true; }
    /// True while Space is held, when a drag moves the view.
    [[nodiscard]] bool isReadyToPan() const { return spaceHeld_; }

    /// In mid-gesture it takes back only the last click.
    void undo() { toolbox_.undo(); }

    /// Adds pasted or dropped data, and reports through `noted` and `failed`.
    void insertData(const QMimeData& data, std::optional<Point> at = {});
    void paste(std::optional<Point> at = {});
    /// The middle of the view, or the nearest clear place for something of that size.
    [[nodiscard]] Point clearPlaceFor(Vector size) const;
    /// Adds a table or a sequence at the pointer, or else where there is room in view.
    void placeCompound(const CompoundSort& sort);

    /// False while the last frame had stand-ins for tiles that were not ready, or an edit has outdated it.
    [[nodiscard]] bool showsFreshTiles() const { return sharp_; }
    [[nodiscard]] const TileCache& tiles() const { return tiles_; }

signals:
    void viewChanged();
    void pointerMoved(nearside::Point at);
    void menuRequested(QPoint global, nearside::Point at);
    void filesDropped(const std::vector<nearside::FilePath>& paths);
    /// Mermaid or DOT was pasted or dropped that is too long to lay out at once. Nothing has been added.
    void longTextArrived(const QString& text, std::optional<nearside::Point> at);
    void noted(const nearside::Notes& notes);
    void failed(const QString& message);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;

    // Input is in canvas_input.cpp.
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Who has the pointer while a button is down.
    enum class Grab { None, Tool, Pan, Text };

    void showPage();
    void followSetup();
    void placeRulers();
    void viewMoved();
    void beginTyping();
    void revealSelectedPart();
    void updateCursor();
    [[nodiscard]] Pointer pointer() const;
    void track(const QSinglePointEvent& event);
    void retrack(const QKeyEvent& event, bool down);
    void scrollAtEdge();

    Editor& editor_;
    Toolbox& toolbox_;
    QGraphicsScene items_;
    LabelEditor* labelEditor_ = nullptr;
    Viewport view_;
    TileCache tiles_;
    bool sharp_ = true;

    Ruler* topRuler_;
    Ruler* leftRuler_;
    std::optional<bool> rulersChosen_;
    GuideDragger* guides_;

    Id shownPage_;
    PageHeader shownSetup_; ///< Of that page, to tell what an edit has changed.
    std::map<Id, Viewport> pageViews_;
    bool fitsOnResize_ = true; ///< Until the user moves the view, it follows the window as that finds its size.

    QPointF position_;
    Qt::KeyboardModifiers keys_;
    Grab grab_ = Grab::None;
    bool spaceHeld_ = false;
    QTimer edgeScroll_;
};

} // namespace nearside
