#include "ui/solid/points_model.h"

#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/formats/solids/typed_doubts.h"
#include "core/formats/solids/typed_fields.h"
#include "core/solid/classify.h"
#include "core/solid/vertex_names.h"
#include "ui/solid/page_parts.h"

#include <QGuiApplication>
#include <QPalette>

namespace nearside {

using namespace solid_page;

namespace {

/// After the column of names.
constexpr std::array coordinateColumns{&Point3::x, &Point3::y, &Point3::z};

} // namespace

void PointsModel::setRows(std::vector<Row> rows)
{
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

void PointsModel::remove(std::vector<int> rows)
{
    std::ranges::sort(rows);
    std::vector<Row> kept;
    for (int row = 0; row < std::ssize(rows_); ++row)
        if (!std::ranges::binary_search(rows, row))
            kept.push_back(rows_[row]);
    if (kept.size() == rows_.size())
        return;
    setRows(std::move(kept));
    emit pointsEdited();
}

void PointsModel::match(const SolidBody& solid)
{
    std::map<Point3, int> vertices;
    for (const Point3 vertex : solid.polyhedron->vertices())
        vertices.emplace(vertex, vertices.size());
    for (Row& row : rows_) {
        const auto found = vertices.extract(row.point);
        row.vertex = found ? std::optional(found.mapped()) : std::nullopt;
        if (row.vertex)
            row.name = solid.vertexName(*row.vertex);
    }
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

int PointsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(rows_.size()) + 1;
}

int PointsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 1 + static_cast<int>(coordinateColumns.size());
}

QVariant PointsModel::data(const QModelIndex& index, int role) const
{
    const Row* row = index.row() < std::ssize(rows_) ? &rows_[index.row()] : nullptr;
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter | (index.column() == 0 ? Qt::AlignHCenter : Qt::AlignRight));
    if (role == Qt::ForegroundRole && (!row || !row->vertex))
        return QGuiApplication::palette().placeholderText();
    if (!row)
        return role == Qt::DisplayRole && index.column() == 0 ? tr("new") : QVariant();
    if (role == Qt::ToolTipRole && !row->vertex)
        return tr("This point is no corner of the solid");
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (index.column() == 0)
        return textOf(row->name);
    const double value = row->point.*coordinateColumns[index.column() - 1];
    return textOf(role == Qt::EditRole ? formatNumber(value) : formatMeasure(roundToDecimals(value, 10)));
}

QVariant PointsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return section == 0 ? tr("Name") : QString(QChar("xyz"[section - 1]));
}

Qt::ItemFlags PointsModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

bool PointsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const QString typed = value.toString().trimmed();
    if (role != Qt::EditRole || typed == data(index, role).toString())
        return false;
    const auto number = typedNumber(typed.toStdString());
    if (index.column() > 0 && (!number || std::abs(*number) > limits::coordinate)) {
        emit refused(tr("“%1” is not a number within ±1e9.").arg(typed));
        return false;
    }
    if (index.column() > 0 && mayMarkThousands(typed.toStdString(), ',')) {
        emit refused(tr("“%1” can be read in two ways; write %2 for thousands, or %3 for decimals.")
                         .arg(typed, QString(typed).remove(','), QString(typed).replace(',', '.')));
        return false;
    }
    if (index.row() == std::ssize(rows_))
        appendRow();
    if (index.column() == 0) {
        rows_[index.row()].name = withSubscript(typed.toStdString());
        emit nameEdited(index.row());
    } else {
        rows_[index.row()].point.*coordinateColumns[index.column() - 1] = *number;
        emit pointsEdited();
    }
    emit dataChanged(index.siblingAtColumn(0), index.siblingAtColumn(columnCount({}) - 1));
    return true;
}

void PointsModel::appendRow()
{
    Row row;
    for (char letter = 'A'; letter <= 'Z' && row.name.empty(); ++letter)
        if (std::ranges::count(rows_, std::string{letter}, &Row::name) == 0)
            row.name = letter;
    // The row that is being edited stays, and a new empty one appears below it.
    beginInsertRows({}, rowCount({}), rowCount({}));
    rows_.push_back(std::move(row));
    endInsertRows();
}

} // namespace nearside
