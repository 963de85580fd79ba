#include "core/formats/dot/record_label.h"

#include "core/base/limits.h"
#include "core/document/document_builder.h"

namespace nearside::dot {
namespace {

class RecordReader {
public:
    RecordReader(Value label, const LabelSetting& setting) : rest_(label.text), isHtml_(label.html), setting_(setting)
    {}

    std::optional<Grid> read(bool across)
    {
        Grid grid = readFields(across, 0);
        return isSound_ && rest_.empty() ? std::optional(std::move(grid)) : std::nullopt;
    }

private:
    bool accept(char sign)
    {
        const bool found = rest_.starts_with(sign);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    [[nodiscard]] bool isSign(char c) const
    {
        return std::string_view(isHtml_ ? "{}|" : "{}|<>").find(c) != std::string_view::npos;
    }

    Grid readFields(bool across, std::size_t depth)
    {
        checkCount(depth, limits::nesting, "levels of braces in a record");
        Grid grid;
        do {
            Box field = readField(across, depth);
            const CellIndex at = across ? CellIndex{0, grid.boxes.size()} : CellIndex{grid.boxes.size(), 0};
            field.range = {at, at};
            grid.add(std::move(field));
        } while (accept('|'));
        return grid;
    }

    Box readField(bool across, std::size_t depth)
    {
        Box field;
        std::string text = takeText();
        if (accept('<')) {
            field.port = takeText();
            isSound_ &= accept('>');
            const std::string more = takeText();
            text += (text.empty() || more.empty() ? "" : " ") + more;
        }
        if (text.empty() && accept('{')) {
            field.inner = std::make_unique<Grid>(readFields(!across, depth + 1));
            isSound_ &= accept('}') && takeText().empty();
        }
        field.cell.label = labelOf({text, isHtml_}, setting_);
        return field;
    }

    /// Up to the next sign. Spaces count once, and only between words, unless they are escaped.
    std::string takeText()
    {
        std::string text;
        bool spaceWaits = false;
        while (!rest_.empty() && !isSign(rest_.front())) {
            const std::string_view piece = rest_.substr(0, rest_.starts_with('\\') ? 2 : 1);
            rest_.remove_prefix(piece.size());
            if (trimmed(piece).empty())
                spaceWaits = !text.empty();
            else // HTML knows no backslash, so the one before a sign goes here.
                text.append(std::exchange(spaceWaits, false) ? " " : "")
                    .append(isHtml_ && isSign(piece.back()) ? piece.substr(1) : piece);
        }
        return text;
    }

    std::string_view rest_;
    bool isHtml_;
    const LabelSetting& setting_;
    bool isSound_ = true;
};

} // namespace

std::optional<Grid> readRecordLabel(Value label, bool across, const LabelSetting& setting)
{
    return RecordReader(label, setting).read(across);
}

} // namespace nearside::dot
