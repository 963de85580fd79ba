#include "core/formats/text_stamp.h"

#include "core/base/utf8.h"

#include <QCryptographicHash>

namespace nearside {
namespace {

constexpr auto commentMarks = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{".mmd", "%%"}, {".dot", "//"}, {".gv", "//"}, {".geo", "#"}, {".tikz", "%"}, {".tex", "%"}});

std::string_view commentMarkOf(const ExportFormat& format)
{
    const auto* row = std::ranges::find_if(commentMarks, [&](const auto& each) { return each.first == format.suffix; });
    return row == commentMarks.end() ? std::string_view() : row->second;
}

std::string textStampFor(std::string_view text)
{
    constexpr int digits = 8;
    const QByteArray words = QByteArrayView(text).toByteArray().simplified();
    return " Exported by Nearside, " +
           QCryptographicHash::hash(words, QCryptographicHash::Sha256).toHex().left(digits).toStdString();
}

} // namespace

bool isDiagramAsText(const ExportFormat& format)
{
    return !commentMarkOf(format).empty();
}

std::string withTextStamp(std::string bytes, const ExportFormat& format)
{
    if (isDiagramAsText(format))
        bytes += (bytes.ends_with('\n') ? "" : "\n") + std::string(commentMarkOf(format)) + textStampFor(bytes) + '\n';
    return bytes;
}

bool hasIntactTextStamp(std::string_view bytes)
{
    const std::string_view text = trimmed(bytes);
    return text.ends_with(textStampFor(text.substr(0, text.rfind('\n') + 1)));
}

} // namespace nearside
