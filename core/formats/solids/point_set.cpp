#include "core/formats/solids/point_set.h"

#include "core/base/json_reader.h"
#include "core/base/utf8.h"
#include "core/files/kinds/solid.h"
#include "core/formats/solids/meshes.h"
#include "core/formats/solids/typed_points.h"

#include <QStringDecoder>

namespace nearside {
namespace {

/// Typed rows may stand in brackets too, but not in two.
bool isJsonPoints(std::string_view text)
{
    text = trimmed(text);
    const std::string_view inner = text.starts_with('[') ? trimmed(text.substr(1)) : text;
    return inner.starts_with('{') || (text.starts_with('[') && (inner.starts_with('[') || inner == "]"));
}

PointSet readJsonPoints(std::string_view text)
{
    PointSet set;
    JsonValue::parse(text, [&](JsonValue top) {
        if (top.isArray()) {
            set.points = top.list(readPoint3);
            return;
        }
        top.forEachField([&](std::string_view key, JsonValue value) {
            if (key == "points" || key == "vertices")
                set.points = value.list(readPoint3);
            else
                value.skip();
        });
        if (set.points.empty())
            top.fail("expected a list of points, such as [[0,0,0],[1,0,0],…]");
    });
    return set;
}

} // namespace

PointSet readPointSet(std::string_view bytes)
{
    if (isBinaryStl(bytes))
        return readBinaryStl(bytes);
    // Excel's "Unicode Text" is UTF-16, and says so by its byte-order mark.
    const auto marked = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    const std::string text = marked == QStringConverter::Utf8
                                 ? std::string(withoutByteOrderMark(bytes))
                                 : QString(QStringDecoder(marked)(QByteArrayView(bytes))).toStdString();
    if (text.find('\0') != std::string_view::npos)
        throw Error{"this is neither UTF-8 text nor a whole binary STL file, which has 84 bytes and then 50 for each "
                    "triangle; if it is text, save it as UTF-8"};
    if (isJsonPoints(text))
        return readJsonPoints(text);
    if (isOff(text))
        return readOff(text);
    if (isTextStl(text))
        return readTextStl(text);
    return isObj(text) ? readObj(text) : readTypedPoints(text);
}

} // namespace nearside
