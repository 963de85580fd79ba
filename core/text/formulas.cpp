#include "core/text/formulas.h"

#include "core/text/typesetter.h"

#include <QCoreApplication>

namespace nearside {
namespace {

std::string translatedCause(const tex::Mistake& mistake)
{
    const QString english = QString::fromStdString(mistake.cause);
    const qsizetype quoted = english.startsWith('"') ? english.lastIndexOf('"') + 1 : 0;
    if (quoted == 0)
        return QCoreApplication::translate("Core", mistake.cause.c_str()).toStdString();
    const QString pattern = "%1" + english.sliced(quoted);
    return QCoreApplication::translate("Core", qUtf8Printable(pattern)).arg(english.first(quoted)).toStdString();
}

/// On one line, and without its start or its end if it is long.
std::string shortened(std::string_view source, Qt::TextElideMode cut)
{
    constexpr qsizetype longest = 40;
    QList<uint> codes = QString::fromUtf8(source).toUcs4();
    std::ranges::replace_if(codes, [](uint code) { return code < ' '; }, ' ');
    if (codes.size() > longest) {
        codes = cut == Qt::ElideLeft ? codes.last(longest) : codes.first(longest);
        (cut == Qt::ElideLeft ? codes.front() : codes.back()) = U'…';
    }
    return QString::fromStdU32String({codes.begin(), codes.end()}).toStdString();
}

tex::Setting settingOfMistake(std::string_view source, const tex::Mistake& mistake, const tex::MeasureWords& measure)
{
    tex::Setting setting{.height = 0.8, .depth = 1.2, .mistake = mistake};
    Point next;
    const auto add = [&](tex::Words words) {
        words.origin = next;
        words.color = Color::rgb(0xdc2626);
        next.x += measure(words) * words.size;
        setting.width = std::max(setting.width, next.x);
        setting.words.push_back(std::move(words));
    };
    const auto addSource = [&](std::size_t from, std::size_t to, Qt::TextElideMode cut) {
        if (from < to)
            add({.text = shortened(source.substr(from, to - from), cut),
                 .monospace = true,
                 .size = 0.9,
                 .marked = from == mistake.from && to == mistake.to});
    };
    addSource(0, mistake.from, Qt::ElideLeft);
    addSource(mistake.from, mistake.to, Qt::ElideRight);
    addSource(mistake.to, source.size(), Qt::ElideRight);
    next = {0, 1};
    add({.text = translatedCause(mistake), .italic = true, .size = 0.75});
    setting.ink = {0, -setting.height, setting.width, setting.depth};
    return setting;
}

/// Negative spaces can push ink far out of a formula's box, where nothing would look for it.
void growToInk(tex::Setting& setting)
{
    constexpr double overhang = 0.15;
    setting.width = std::max(setting.width, 0.0);
    if (setting.ink.empty())
        return;
    const Vector shift{std::max(-setting.ink.left - overhang, 0.0), 0};
    for (tex::Mark& mark : setting.marks)
        mark.place.offset = mark.place.offset + shift;
    for (tex::Words& words : setting.words)
        words.origin = words.origin + shift;
    setting.ink = setting.ink.moved(shift);
    setting.width = std::max(setting.width + shift.x, setting.ink.right - overhang);
    setting.height = std::max(setting.height, -setting.ink.top - overhang);
    setting.depth = std::max(setting.depth, setting.ink.bottom - overhang);
}

/// Adds them to `layout` as a line of their own.
void addWords(TextLayout& layout, const tex::Words& words, double size, Color color)
{
    TextRun run = runOf(words);
    run.format.fontSize = words.size * size;
    run.format.color = color;
    run.format.underline = words.marked;
    TextLayout own = typeset({{run}}, {}, {});
    for (TextLine& line : own.lines) {
        const Point origin = Transform::scaling(size, size)(words.origin);
        for (const TextBand& rule : own.rules)
            layout.rules.push_back({rule.box.moved(origin - line.origin), rule.color});
        line.origin = origin;
        layout.lines.push_back(std::move(line));
    }
}

} // namespace

FormulaRoom roomFor(const Rect& box, double fontSize)
{
    // In font sizes: what a line of the usual spacing has, less a gap to the line above.
    constexpr double usualAbove = 0.5 + middleAboveBaseline;
    constexpr double usualBelow = 0.6 - middleAboveBaseline;
    return {box.width(), std::max(-box.top - usualAbove * fontSize, 0.0),
            std::max(box.bottom - usualBelow * fontSize, 0.0)};
}

tex::Setting settingOf(std::string_view source, tex::Mode mode, const tex::MeasureWords& measure)
{
    tex::Setting setting = tex::set(source, mode, measure);
    if (setting.mistake)
        return settingOfMistake(source, *setting.mistake, measure);
    growToInk(setting);
    return setting;
}

SetFormula setFormula(const TextRun& run, const Style& style, tex::Mode mode)
{
    const auto measure = [](const tex::Words& words) {
        // A line's last spaces take no room, unless they are of the kind that does not break it.
        TextRun spaced = runOf(words);
        spaced.text = QString::fromStdString(spaced.text).replace(' ', QChar::Nbsp).toStdString();
        return sizeOfText({{spaced}}, {}).x;
    };
    tex::Setting setting = settingOf(run.text, mode, measure);
    const double size = fontSizeOf(style, run.format);
    const Transform toUnits = Transform::scaling(size, size);
    // A colour of its own does not bring to light what is transparent.
    const Color usual = run.format.color.value_or(style.textColor);
    const auto colorOf = [&](std::optional<Color> own) { return own ? own->faded(usual.alpha / 255.0) : usual; };
    SetFormula formula{.marks = std::move(setting.marks),
                       .box = toUnits(Rect{0, -setting.height, setting.width, setting.depth}),
                       .ink = toUnits(setting.ink),
                       .mode = mode,
                       .hasMistake = setting.mistake.has_value()};
    for (tex::Mark& mark : formula.marks)
        mark = {mark.outline, mark.place.then(toUnits), colorOf(mark.color)};
    if (!setting.words.empty()) {
        TextLayout layout{.size = {formula.box.width(), formula.box.height()}, .box = formula.box};
        for (const tex::Words& words : setting.words)
            addWords(layout, words, size, colorOf(words.color));
        formula.words = std::make_shared<const TextLayout>(std::move(layout));
    }
    return formula;
}

TextRun runOf(const tex::Words& words)
{
    return {
        words.text,
        {.bold = words.bold, .italic = words.italic, .fontSize = 1, .font = words.monospace ? "monospace" : "serif"}};
}

} // namespace nearside
