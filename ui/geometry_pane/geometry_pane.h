#pragma once

#include "ui/geometry_pane/construction_view.h"
#include "ui/geometry_pane/statement_box.h"

class QBoxLayout;
class QLabel;

namespace nearside {

/// The list of the page's constructions, and under it the input line.
class GeometryPane : public QWidget {
    Q_OBJECT

public:
    GeometryPane(Editor& editor, Toolbox& toolbox, Canvas& canvas);
    ~GeometryPane() override;

    [[nodiscard]] QSize sizeHint() const override { return {290, 400}; }

    /// Opens the row that the keyboard is at, to type another statement for it.
    void editCurrentRow() { editRow(view_.currentIndex().row()); }

signals:
    void menuRequested(QPoint global);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setUpInput();
    void setUpRowEditor();
    [[nodiscard]] QBoxLayout* makeFoot();
    void showCoordinates();
    void setShown(const Id& construction, bool shown);
    void editRow(int row);
    void closeRow();

    Editor& editor_;
    Canvas& canvas_;
    ConstructionList list_{editor_};
    ConstructionView view_{editor_, list_};
    StatementBox input_;
    StatementBox rowEditor_;
    QLabel* coordinates_;
    bool isEditingRow_ = false;
};

} // namespace nearside
