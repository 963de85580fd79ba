#pragma once

#include "core/document/element.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QComboBox;
class QLabel;
class QStackedWidget;

namespace nearside {

class SizesPage;
class SolidDraft;
class SolidView;

/// Where a solid is chosen, turned and cut. It knows nothing of the editor.
class SolidPane : public QWidget {
    Q_OBJECT

public:
    /// Where the pane is. In a whole window, its controls stand beside the solid, and a page is always open.
    enum class Room { Column, Floating, Window };

    explicit SolidPane(QWidget* parent = nullptr);

    /// Shows and edits a copy of a solid that is on the canvas. Null returns to the pane's own.
    void follow(const SolidBody* solid);

    void setRoom(Room room);
    /// Returns the height that the page took up, or 0 if none was open.
    int closePage();

signals:
    void doubleClicked();
    /// The element has no id, and its frame is at the origin.
    void placeRequested(const nearside::Element& element);
    /// The user changed the followed solid, perhaps to one with fewer vertices. It is not `finished` during a drag,
    /// and a drag that is cancelled finishes with the solid as it was.
    void solidEdited(const nearside::SolidBody& solid, bool finished);
    /// The user chose a new solid, so the followed one is let go as it is.
    void startedAfresh();
    /// A page was opened or closed, and at this height the rest of the pane stays as it was.
    void heightWanted(int height);

private:
    QLayout* statusRow();
    QLayout* actionRow();
    QLayout* pageRow();
    [[nodiscard]] int openPage() const;
    /// Emits nothing.
    void setPage(int index);
    void showPage(int index);
    void showStatus();

    SolidDraft* draft_;
    SolidView* view_;
    SizesPage* sizes_;
    QLabel* kind_;
    QLabel* visibleFaces_;
    QComboBox* chooser_;
    QButtonGroup* pageButtons_;
    QStackedWidget* pages_;
    QBoxLayout* layout_;
    Room room_ = Room::Column;
    int pageBeforeWindow_ = 0;
    int heightWithoutPage_ = 0;
    int viewHeightWithPage_ = QWIDGETSIZE_MAX;
};

} // namespace nearside
