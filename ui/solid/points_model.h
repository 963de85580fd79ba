#pragma once

#include "core/document/kinds/solid.h"

#include <QAbstractTableModel>

namespace nearside {

/// Named points, one to a row, and then an empty row in which to type another.
class PointsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Row {
        std::string name;
        Point3 point;
        std::optional<int> vertex; ///< Nothing for a point that is no corner of the solid.
    };

    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    void setRows(std::vector<Row> rows);
    void remove(std::vector<int> rows);
    /// Finds which row is which vertex, and gives those rows the solid's names.
    void match(const SolidBody& solid);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void pointsEdited();
    void nameEdited(int row);
    void refused(const QString& cause);

private:
    void appendRow();

    std::vector<Row> rows_;
};

} // namespace nearside
