#include "core/formats/solids/typed_points.h"

#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/formats/solids/rows.h"
#include "core/formats/solids/typed_doubts.h"
#include "core/formats/solids/typed_fields.h"

#include <QStringDecoder>

namespace nearside {
namespace {

/// In the order in which they are tried. A comma is a decimal sign wherever another of them splits the row.
constexpr std::string_view fieldSeparators = ";\t|, ";

std::string_view withoutPunctuation(std::string_view name)
{
    constexpr std::string_view punctuation = " \t,;:=\"";
    name.remove_prefix(std::min(name.size(), name.find_first_not_of(punctuation)));
    return name.substr(0, name.find_last_not_of(punctuation) + 1);
}

struct TypedPoint {
    std::string_view name;
    std::array<std::string_view, 3> numbers;

    /// A separator within the name means that the row was split at the wrong one.
    [[nodiscard]] bool isSound() const
    {
        return !startsLikeNumber(name) && withoutPunctuation(name).find_first_of(";,|") == std::string_view::npos &&
               std::ranges::all_of(numbers, [](auto field) { return typedNumber(field).has_value(); });
    }
};

/// Where a header row puts x, y and z.
struct ColumnHeader {
    char separator = ',';
    std::size_t count = 0;
    std::array<std::size_t, 3> columns{};

    /// Nothing if a number is missing, or the row has more cells than the header.
    [[nodiscard]] std::optional<TypedPoint> pointIn(std::string_view row) const
    {
        const Fields cells = cellsOf(row, separator);
        if (cells.size() > count || std::ranges::max(columns) >= cells.size())
            return std::nullopt;
        const auto name =
            std::ranges::find_if_not(cells, [](auto cell) { return cell.empty() || startsLikeNumber(cell); });
        const TypedPoint point{name == cells.end() ? "" : *name,
                               {cells[columns[0]], cells[columns[1]], cells[columns[2]]}};
        return point.isSound() ? std::optional(point) : std::nullopt;
    }

    /// True if the row is no row of this table, or could not be taken for other columns than x, y and z.
    [[nodiscard]] bool leavesFree(std::string_view row) const
    {
        return columns[1] == columns[0] + 1 && columns[2] == columns[1] + 1 &&
               (count == 3 || row.find('(') != std::string_view::npos || row.find(separator) == std::string_view::npos);
    }
};

/// The label may carry a unit, as in "x (cm)".
std::optional<ColumnHeader> headerIn(std::string_view row)
{
    for (const char separator : fieldSeparators) {
        const Fields fields = cellsOf(row, separator);
        ColumnHeader header{separator, fields.size()};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto isAxis = [&](std::string_view field) {
                return equalIgnoringCase(field.substr(0, field.find_first_of(" ([_,")),
                                         std::string_view("xyz").substr(axis, 1));
            };
            header.columns[axis] = std::ranges::find_if(fields, isAxis) - fields.begin();
        }
        if (std::ranges::max(header.columns) < fields.size())
            return header;
    }
    return std::nullopt;
}

/// Three numbers, with perhaps a name before or after them.
std::optional<TypedPoint> pointInFields(std::string_view row, std::string_view name = {})
{
    for (const char separator : fieldSeparators) {
        const Fields f = fieldsOf(row, separator);
        std::vector<TypedPoint> readings;
        if (f.size() == 3)
            readings = {{name, {f[0], f[1], f[2]}}};
        else if (f.size() == 4 && name.empty())
            readings = {{f[0], {f[1], f[2], f[3]}}, {f[3], {f[0], f[1], f[2]}}};
        if (const auto sound = std::ranges::find_if(readings, &TypedPoint::isSound); sound != readings.end())
            return *sound;
    }
    return std::nullopt;
}

/// One point or more, as in `A(0; 0; 0), B = (1; 0; 0)`. None unless the whole row reads so.
std::vector<TypedPoint> pointsInBrackets(std::string_view row)
{
    std::vector<TypedPoint> points;
    while (row.find_first_not_of(" \t,;.\"") != std::string_view::npos) {
        const std::size_t open = row.find_first_of("([");
        const std::size_t close = row.find_first_of(")]", open);
        if (close == std::string_view::npos)
            return {};
        const auto point =
            pointInFields(row.substr(open + 1, close - open - 1), withoutPunctuation(row.substr(0, open)));
        if (!point)
            return {};
        points.push_back(*point);
        row.remove_prefix(close + 1);
    }
    return points;
}

/// The points of a row that no header speaks for.
std::vector<TypedPoint> pointsIn(std::string_view row)
{
    if (row.find_first_of("([") != std::string_view::npos)
        return pointsInBrackets(row);
    const std::size_t nameEnd = std::min(row.size(), row.find_first_of(" \t:="));
    auto point = pointInFields(row);
    if (!point)
        point = pointInFields(withoutPunctuation(row.substr(nameEnd)), row.substr(0, nameEnd));
    return point ? std::vector{*point} : std::vector<TypedPoint>{};
}

class TypedPointReader {
public:
    explicit TypedPointReader(std::string_view text) : rows_(text, commentIn) {}

    PointSet read()
    {
        while (rows_.next())
            readRow(rows_.text());
        signs_.check(hasSemicolons_);
        if (mayEndInTotals(set_))
            throw Error{
                "this row is the sum of the others, so it may be a point or their totals; delete it, or name it "
                "by a letter"}
                .in("line " + std::to_string(lineOfLastPoint_));
        if (std::ranges::all_of(set_.names, &std::string::empty))
            set_.names.clear();
        return std::move(set_);
    }

private:
    void readRow(std::string_view row)
    {
        // Long lists are written by programs, as three plain numbers a row.
        if (const auto& words = rows_.words();
            !header_ && words.size() == 3 && add({{}, {words[0], words[1], words[2]}}, parseNumber))
            return;
        // A spreadsheet's empty row or choice of separator, and Markdown's rule or fence.
        if (row.find_first_not_of(" \t,;|\"-:") == std::string_view::npos || row.starts_with("sep=") ||
            row.starts_with("```"))
            return;
        std::vector<TypedPoint> points;
        if (const auto point = header_ ? header_->pointIn(rows_.untrimmed()) : std::nullopt)
            points = {*point};
        else if (!header_ || header_->leavesFree(row))
            points = pointsIn(row);

        if (!points.empty()) {
            hasSemicolons_ = hasSemicolons_ || std::ranges::count(row, ';') >= 2;
            std::ranges::for_each(points, [this](const TypedPoint& point) { add(point, typedNumber); });
        } else if (const auto header = headerIn(rows_.untrimmed())) {
            header_ = header;
            if (fieldsOf(row, header->separator).size() > 4)
                set_.notes.add("Headers with more columns than a name, x, y and z, whose others are left out", row);
        } else if (set_.points.empty() && !header_ && readsAsTitle(row)) {
            set_.notes.add("Rows before the points, read as a title", row);
        } else {
            rows_.fail("expected three numbers and perhaps a name, as in A(0; 0; 1,5), but found " + inQuotes(row));
        }
    }

    /// False if `parse` finds no number in one of the fields.
    bool add(const TypedPoint& point, std::optional<double> (*parse)(std::string_view))
    {
        const std::array values{parse(point.numbers[0]), parse(point.numbers[1]), parse(point.numbers[2])};
        if (!values[0] || !values[1] || !values[2])
            return false;
        const std::string_view name = withoutPunctuation(point.name);
        if (namesTotals(name)) {
            set_.notes.add("Rows of totals, left out", name);
            return true;
        }
        const auto coordinate = [&](std::size_t axis) {
            signs_.see(point.numbers[axis], rows_.line());
            return rows_.withinLimit(*values[axis], point.numbers[axis]);
        };
        if (set_.points.size() == mostHullPoints)
            rows_.fail("there are more than " + std::to_string(mostHullPoints) + " points");
        set_.points.push_back({coordinate(0), coordinate(1), coordinate(2)});
        set_.names.emplace_back(name);
        lineOfLastPoint_ = rows_.line();
        return true;
    }

    Rows rows_;
    PointSet set_;
    std::optional<ColumnHeader> header_;
    DecimalSigns signs_;
    bool hasSemicolons_ = false;
    std::size_t lineOfLastPoint_ = 0;
};

} // namespace

PointSet readTypedPoints(std::string_view text)
{
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
        return TypedPointReader(text).read();
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    QString plain = decoder(QByteArrayView(text));
    if (decoder.hasError())
        throw Error{"the text is not UTF-8; save it as UTF-8"}.in(
            "line " + std::to_string(plain.left(plain.indexOf(QChar::ReplacementCharacter)).count('\n') + 1));
    // Web pages paste no-break spaces, and Chinese and Japanese keyboards type wide brackets, commas and digits.
    for (QChar& character : plain)
        if (character.decompositionTag() == QChar::Wide || character.decompositionTag() == QChar::NoBreak)
            character = character.decomposition().front();
    return TypedPointReader(plain.toStdString()).read();
}

} // namespace nearside
