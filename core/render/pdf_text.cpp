#include "core/render/pdf_text.h"

#include "core/text/text_layout.h"

#include <QRawFont>

#include <map>

namespace nearside {
namespace {

/// The ideograph that is drawn with the same glyph, or else the radical itself.
char16_t ideographFor(char16_t radical)
{
    const auto layout = layOutText(Label::plain(QString(QChar(radical)).toStdString()), {});
    const std::vector<GlyphRun>& runs = layout->lines.front().spans.front().runs;
    if (runs.empty())
        return radical;
    const GlyphRun& run = runs.front();
    QString ideographs;
    for (char16_t code = 0x4e00; code <= 0x9fff; ++code)
        ideographs += QChar(code);
    const auto index =
        QRawFont::fromFont(fontOf(run.face, 16)).glyphIndexesForString(ideographs).indexOf(run.glyphs.front());
    return index < 0 || run.glyphs.front() == 0 ? radical : ideographs[index].unicode();
}

char16_t usualCharacterFor(char16_t code)
{
    if (code == '\t' || code == '\r')
        return ' ';
    if ((code >= 0x2f00 && code <= 0x2fdf) || (code >= 0xfb50 && code <= 0xfefc)) {
        const QString plain = QString(QChar(code)).normalized(QString::NormalizationForm_KC);
        return plain.size() == 1 ? plain.front().unicode() : code;
    }
    return code >= 0x2e80 && code <= 0x2eff ? ideographFor(code) : code;
}

} // namespace

void mendPdfText(std::string& pdf)
{
    // Qt leaves its character maps uncompressed, as "<0001> <0002> [<0048> <0069> ]". No code changes its length.
    constexpr std::size_t digits = 4;
    std::map<char16_t, char16_t> known;
    for (auto map = pdf.find(" beginbfrange\n"); map != std::string::npos; map = pdf.find(" beginbfrange\n", map + 1)) {
        const std::size_t end = std::min(pdf.find("endbfrange", map), pdf.size() - digits - 1);
        bool inList = false;
        for (std::size_t at = map; at < end; ++at) {
            inList = pdf[at] == '[' || (inList && pdf[at] != ']');
            if (!inList || pdf[at] != '<')
                continue;
            const char16_t code = QByteArray(&pdf[at + 1], digits).toUShort(nullptr, 16);
            if (!known.contains(code))
                known[code] = usualCharacterFor(code);
            if (known[code] != code)
                pdf.replace(at + 1, digits,
                            QByteArray::number(known[code], 16).rightJustified(digits, '0').constData());
        }
    }
}

} // namespace nearside
