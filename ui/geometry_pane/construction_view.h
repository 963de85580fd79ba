#pragma once

#include "ui/geometry_pane/construction_list.h"

#include <QTableView>

namespace nearside {

/// Shows the list, with each value at the right of its statement, and keeps its selection in step with the editor's.
class ConstructionView : public QTableView {
    Q_OBJECT

public:
    ConstructionView(Editor& editor, ConstructionList& list);

    void showSelection();

signals:
    void editAsked(int row);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    [[nodiscard]] QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                                       const QEvent* event) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool isOnTick(QPoint place) const;

    Editor& editor_;
    ConstructionList& list_;
    bool isBusy_ = false; ///< What happens to either selection now is this view's own doing.
    int lastCurrentRow_ = 0;
};

} // namespace nearside
