#include "ui/canvas/copied_text.h"

#include "core/document/dollars.h"
#include "core/formats/markdown_table.h"
#include "core/formats/table_text.h"

#include <QMimeData>

namespace nearside {
namespace {

constexpr const char* exactTextMimeType = "application/x-nearside-text";

} // namespace

std::unique_ptr<QMimeData> mimeDataOf(const Label& label)
{
    auto data = std::make_unique<QMimeData>();
    data->setText(QString::fromStdString(textWithDollars(label)));
    data->setData(exactTextMimeType, QByteArray::fromStdString(exactTextOf(label)));
    return data;
}

bool isLabelWithDollars(const QMimeData& data)
{
    return data.hasFormat(exactTextMimeType) && data.text().contains('$');
}

Label labelIn(const QMimeData& data)
{
    return data.hasFormat(exactTextMimeType)
               ? labelOfExactText(data.data(exactTextMimeType).toStdString())
               : labelOfPastedText(data.text().remove(QChar::ObjectReplacementCharacter).toStdString());
}

std::string withPlainLineEnds(std::string_view text)
{
    return QString::fromUtf8(text).replace("\r\n", "\n").replace('\r', '\n').toStdString();
}

Label labelOfPastedText(std::string_view text)
{
    return labelWithFormulas(withPlainLineEnds(text));
}

TableBody withFormulas(TableBody table)
{
    for (std::size_t part = 0; part < table.partCount(); ++part)
        if (Label label = labelWithFormulas(table.labelOfPart(part).text()); label.hasFormula())
            table.setLabelOfPart(part, std::move(label));
    return table;
}

std::optional<TableBody> tableOfPastedText(std::string_view text)
{
    if (std::optional<TableBody> table = markdownTable(text)) // It has its own rules for dollar signs.
        return table;
    const auto hasCommaInBrackets = [&](const DollarPair& pair) {
        const std::string_view source = pair.sourceIn(text);
        return source.find_first_of(",;", source.find_first_of("([{\\")) != std::string_view::npos;
    };
    if (text.find('\t') == std::string_view::npos && std::ranges::any_of(dollarPairsIn(text), hasCommaInBrackets))
        return std::nullopt;
    std::optional<TableBody> table = tableFromText(text);
    return table ? std::optional(withFormulas(std::move(*table))) : std::nullopt;
}

} // namespace nearside
