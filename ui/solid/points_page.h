#pragma once

#include "ui/solid/points_model.h"
#include "ui/solid/solid_draft.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace nearside {

/// The solid's points in a table, with the kind that they make.
class PointsPage : public QWidget {
    Q_OBJECT

public:
    explicit PointsPage(SolidDraft& draft, QWidget* parent = nullptr);

    /// Makes the solid from a file of points or a mesh. A fault is shown, and leaves the solid as it was.
    void openFile(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpTable();
    QLayout* buttonRow();
    void askForFile();
    void paste();
    void load(std::string_view bytes);
    void takeHull();
    void showVertices();
    void showKind(const QStringList& warnings = {});

    SolidDraft& draft_;
    PointsModel* model_;
    QTableView* table_;
    QLabel* kind_;
    bool isApplying_ = false; ///< The draft is changing to match the table.
    std::map<int, std::string> namesShown_;
};

} // namespace nearside
