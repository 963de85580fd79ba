#pragma once

#include "core/disk/file_path.h"
#include "core/formats/solids/point_set.h"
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
    void openFile(const FilePath& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpTable();
    void setUpOffer();
    QLayout* buttonRow();
    void askForFile();
    void paste();
    void load(std::string_view bytes);
    /// Makes the solid from `source_`, or says why not.
    void takeSource();
    void takeHull();
    /// While the hull is offered, the table is out of the way, since it lists another solid's points.
    void setOffersHull(bool offers);
    void showVertices();
    void showKind(const QStringList& warnings = {});

    SolidDraft& draft_;
    PointsModel* model_;
    QTableView* table_;
    QLabel* kind_;
    QWidget* offer_;
    /// What was last opened or pasted, while another tolerance could read it otherwise than as the table's hull.
    std::optional<PointSet> source_;
    bool isApplying_ = false; ///< The draft is changing to match the table.
    std::map<int, Label> namesShown_;
};

} // namespace nearside
