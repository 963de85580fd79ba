#pragma once

#include "core/document/element.h"

#include <QWidget>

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
    explicit SolidPane(QWidget* parent = nullptr);

    /// Shows and edits a copy of a solid that is on the canvas. Null returns to the pane's own.
    void follow(const SolidBody* solid);

signals:
    /// The element has no id, and its frame is at the origin.
    void placeRequested(const nearside::Element& element);
    /// The user changed the followed solid, perhaps to one with fewer vertices. It is not `finished` during a drag,
    /// and a drag that is cancelled finishes with the solid as it was.
    void solidEdited(const nearside::SolidBody& solid, bool finished);
    /// The user chose a new solid, so the followed one is let go as it is.
    void startedAfresh();
    /// A page was opened or folded away, and at this height the rest of the pane stays as it was.
    void heightWanted(int height);

private:
    QLayout* statusRow();
    QLayout* actionRow();
    QLayout* pageRow();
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
    int foldedHeight_ = 0;
};

} // namespace nearside
