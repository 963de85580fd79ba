#include "core/formats/solids/typed_points.h"

#include "core/base/number.h"
#include "core/base/utf8.h"
#include "core/formats/solids/rows.h"
#include "core/formats/solids/typed_fields.h"

#include <QString>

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
    bool startsBlank = false; ///< As over the row labels that pandas and R write.
};

/// The label may carry a unit, as in "x (cm)".
std::optional<ColumnHeader> headerIn(std::string_view row)
{
    for (const char separator : fieldSeparators) {
        const Fields fields = fieldsOf(row, separator);
        ColumnHeader header{separator, fields.size()};
        header.startsBlank = separator != '|' && (row.starts_with(separator) || row.starts_with("\"\""));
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

class TypedPointReader {
public:
    explicit TypedPointReader(std::string_view text) : rows_(text) {}

    PointSet read()
    {
        while (rows_.next())
            readRow(rows_.text());
        if (endsInTotals()) {
            set_.notes.add("Rows of totals, left out", set_.names.back());
            set_.points.pop_back();
            set_.names.pop_back();
        }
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
        if (const std::vector<TypedPoint> points = pointsIn(row); !points.empty())
            std::ranges::for_each(points, [this](const TypedPoint& point) { add(point, typedNumber); });
        else if (const auto header = headerIn(row))
            useHeader(*header);
        else if (set_.points.empty() && !header_ && isTitle())
            set_.notes.add("Rows before the points, read as a title", row);
        else
            rows_.fail("expected three numbers and perhaps a name, as in A(0; 0; 1,5), but found " + inQuotes(row));
    }

    [[nodiscard]] std::vector<TypedPoint> pointsIn(std::string_view row) const
    {
        if (header_)
            if (const Fields fields = fieldsOf(row, header_->separator);
                fields.size() >= header_->count || isReordered()) {
                const auto point = pointInColumns(fields);
                if (point || isReordered())
                    return point ? std::vector{*point} : std::vector<TypedPoint>{};
            }
        if (row.find_first_of("([") != std::string_view::npos)
            return pointsInBrackets(row);
        const std::size_t nameEnd = std::min(row.size(), row.find_first_of(" \t:="));
        auto point = pointInFields(row);
        if (!point)
            point = pointInFields(withoutPunctuation(row.substr(nameEnd)), row.substr(0, nameEnd));
        return point ? std::vector{*point} : std::vector<TypedPoint>{};
    }

    /// True if only the header can say what a row's numbers are.
    [[nodiscard]] bool isReordered() const
    {
        const auto [x, y, z] = header_->columns;
        return y != x + 1 || z != y + 1;
    }

    [[nodiscard]] std::optional<TypedPoint> pointInColumns(const Fields& fields) const
    {
        const auto [x, y, z] = header_->columns;
        const std::size_t labels = header_->startsBlank && fields.size() > header_->count ? 1 : 0;
        if (fields.size() > labels + header_->count || std::max({x, y, z}) >= fields.size())
            return std::nullopt;
        const auto name =
            std::ranges::find_if_not(fields, [](auto field) { return field.empty() || startsLikeNumber(field); });
        const TypedPoint point{name == fields.end() ? "" : *name,
                               {fields[labels + x], fields[labels + y], fields[labels + z]}};
        return point.isSound() ? std::optional(point) : std::nullopt;
    }

    void useHeader(const ColumnHeader& header)
    {
        header_ = header;
        if (header.count > 4)
            set_.notes.add("Headers with more columns than a name, x, y and z, whose others are left out",
                           rows_.text());
    }

    /// True if the last point is the sum of the others, and it alone has a word for its name.
    [[nodiscard]] bool endsInTotals() const
    {
        const auto isWord = [](const std::string& name) {
            return characterCount(name) > 2 && name.find_first_of("0123456789") == std::string::npos;
        };
        if (set_.names.empty() || !isWord(set_.names.back()) || std::ranges::count_if(set_.names, isWord) > 1)
            return false;
        Vector3 sum;
        for (const Point3 point : std::span(set_.points).first(set_.points.size() - 1))
            sum = sum + (point - Point3{});
        return set_.points.back().distanceTo(Point3{} + sum) < 1e-9 * sum.length();
    }

    /// A first point with a slip in it must not pass for a title.
    [[nodiscard]] bool isTitle() const
    {
        const std::string_view row = rows_.text();
        const std::string_view firstWord = row.substr(0, row.find_first_of(" \t,;:=([|"));
        const auto digits = std::ranges::count_if(row, [](char c) { return c >= '0' && c <= '9'; });
        const auto letters = std::ranges::count_if(row, [](unsigned char c) { return c >= 'A'; });
        return digits == 0 || (!startsLikeNumber(row) && characterCount(firstWord) > 2 && letters > digits) ||
               letters > 12;
    }

    /// False if `parse` finds no number in one of the fields.
    bool add(const TypedPoint& point, std::optional<double> (*parse)(std::string_view))
    {
        const std::array values{parse(point.numbers[0]), parse(point.numbers[1]), parse(point.numbers[2])};
        if (!values[0] || !values[1] || !values[2])
            return false;
        const auto coordinate = [&](std::size_t axis) {
            checkDecimalSign(point.numbers[axis]);
            return rows_.withinLimit(*values[axis], point.numbers[axis]);
        };
        if (set_.points.size() == mostHullPoints)
            rows_.fail("there are more than " + std::to_string(mostHullPoints) + " points");
        set_.points.push_back({coordinate(0), coordinate(1), coordinate(2)});
        set_.names.emplace_back(withoutPunctuation(point.name));
        return true;
    }

    /// Beside 2.5, the number 1,234 may well mean over a thousand.
    void checkDecimalSign(std::string_view field)
    {
        const std::size_t at = field.find_first_of(".,");
        if (at == std::string_view::npos)
            return;
        signs_[field[at] == ',' ? 1 : 0] = true;
        if (field.size() - at == 4 && at > 0 && field[at - 1] != '0')
            doubtful_ = field;
        if (signs_[0] && signs_[1] && !doubtful_.empty())
            rows_.fail("both . and , stand in numbers, so " + inQuotes(doubtful_) +
                       " is unclear; use one decimal sign, and nothing between thousands");
    }

    Rows rows_;
    PointSet set_;
    std::optional<ColumnHeader> header_;
    std::array<bool, 2> signs_{}; ///< Whether a point and a comma have been seen in numbers.
    std::string_view doubtful_;
};

} // namespace

PointSet readTypedPoints(std::string_view text)
{
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
        return TypedPointReader(text).read();
    // Web pages paste no-break spaces, and Chinese and Japanese keyboards type wide brackets, commas and digits.
    QString plain = QString::fromUtf8(QByteArrayView(text));
    for (QChar& character : plain)
        if (character.decompositionTag() == QChar::Wide || character.decompositionTag() == QChar::NoBreak)
            character = character.decomposition().front();
    return TypedPointReader(plain.toStdString()).read();
}

} // namespace nearside
