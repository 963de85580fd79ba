// How tools read what the user types into the field at the pointer.
#include "core/base/expression.h"
#include "ui/tools/tool_context.h"

#include <QRegularExpression>

namespace nearside {

std::optional<double> ToolContext::askLength(const QString& prompt)
{
    const std::optional<double> length = units().parse(typed.toStdString());
    overlay.question = {prompt, length.has_value()};
    return length;
}

std::optional<double> ToolContext::askNumber(const QString& prompt)
{
    const std::optional<double> number = evaluate(typed.toStdString());
    overlay.question = {prompt, number.has_value()};
    return number;
}

std::optional<Vector> ToolContext::askSize()
{
    // The x of "px" is no "by". The Cyrillic letter looks the same, and is what a Russian layout has.
    static const QRegularExpression by("(?<![pP])[xXхХ×;]");
    const QStringList sides = typed.split(by, Qt::SkipEmptyParts);
    const auto sideAt = [&](qsizetype index) { return units().parse(sides.value(index).toStdString()).value_or(0); };
    const Vector size{sideAt(0), sideAt(sides.size() - 1)};
    overlay.question = {tr("Width x height"), sides.size() <= 2 && size.x > 0 && size.y > 0, "x"};
    return overlay.question->isAnswered ? std::optional(size) : std::nullopt;
}

TypedStep ToolContext::askStep()
{
    const std::string lengthText = typed.section('<', 0, 0).trimmed().toStdString();
    const std::string angleText = typed.section('<', 1).trimmed().toStdString();
    const std::optional<double> length = units().parse(lengthText);
    const std::optional<double> degrees = evaluate(angleText);
    const bool makesSense = (length || degrees) && (length || lengthText.empty()) && (degrees || angleText.empty());
    overlay.question = {tr("Length < angle"), makesSense, "<"};
    if (!makesSense)
        return {};
    return {length, degrees ? std::optional(Vector::atDegrees(-*degrees)) : std::nullopt};
}

Vector ToolContext::askStep(Vector pointed)
{
    constexpr double nearlyStraight = 5; // Degrees.
    const auto [length, direction] = askStep();
    if (direction)
        return *direction * length.value_or(rounded(direction->dot(pointed)));
    if (!length)
        return pointed;
    const double askew = std::remainder(pointed.degrees(), 90);
    const bool straightens = std::abs(askew) <= nearlyStraight;
    return (straightens ? Vector::atDegrees(std::round(pointed.degrees() - askew)) : pointed.unit()) * *length;
}

} // namespace nearside
