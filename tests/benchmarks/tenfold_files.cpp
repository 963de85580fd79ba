#include "tests/benchmarks/tenfold_files.h"

#include "core/base/error.h"

#include <QStringList>

namespace nearside::bench {
namespace {

/// `item(0)`, `item(1)` and so on, with commas between.
QString listed(int count, const auto& item)
{
    QStringList items;
    for (int index = 0; index < count; ++index)
        items << item(index);
    return items.join(',');
}

QString diagramWith(const QString& pages, int version = 1)
{
    return QString(R"({"format":"nearside","version":%1,"pages":[)").arg(version) + pages + "]}";
}

QString smallBox(int index, const QString& layer = {})
{
    return QString(R"({"id":"b%1","type":"shape","x":%2,"y":%3,"width":12,"height":6,"layer":"%4"})")
        .arg(index)
        .arg(index % 100 * 15)
        .arg(index / 100 * 9)
        .arg(layer);
}

QString manySpans(int count)
{
    return R"(<mxGraphModel><root><mxCell id="0"/><mxCell id="1" parent="0"/>)"
           R"(<mxCell id="a" style="html=1;whiteSpace=wrap" vertex="1" parent="1" value=")" +
           QString("&lt;b&gt;a&lt;/b&gt; b ").repeated(count) +
           R"("><mxGeometry width="400" height="60" as="geometry"/></mxCell></root></mxGraphModel>)";
}

QString manyGluedLines(int count)
{
    const auto point = [](int index) { return QString("[%1,%2]").arg(index * 5).arg(index % 2 * 30); };
    const auto line = [&](int index) {
        return QString(R"({"id":"l%1","type":"line","startPoint":{"element":"p","along":%2},"endPoint":[%3,-100]})")
            .arg(index)
            .arg(1.0 * index / count)
            .arg(index * 5);
    };
    return diagramWith(R"({"elements":[{"id":"p","type":"path","smooth":true,"points":[)" + listed(count, point) +
                       "]}," + listed(count, line) + "]}");
}

QString manyGluedRows(int count)
{
    const auto row = [](int index) { return QString(R"({"id":"r%1","cells":["field %1","int"]})").arg(index); };
    const auto line = [](int index) {
        return QString(
                   R"({"id":"l%1","type":"line","startPoint":{"element":"t","tableRow":"r%1"},"endPoint":[400,%2]})")
            .arg(index)
            .arg(index * 27);
    };
    return diagramWith(R"({"elements":[{"id":"t","type":"table","rows":[)" + listed(count, row) + "]}," +
                           listed(count, line) + "]}",
                       2);
}

QString manyLayers(int count)
{
    constexpr int boxes = 50'000;
    const auto idOf = [&](int index) { return index % count == 0 ? QString() : QString::number(index % count); };
    const auto layer = [&](int index) { return QString(R"({"id":"%1"})").arg(idOf(index)); };
    return diagramWith(R"({"layers":[)" + listed(count, layer) + R"(],"elements":[)" +
                       listed(boxes, [&](int index) { return smallBox(index, idOf(index)); }) + "]}");
}

QString manyPages(int count)
{
    return diagramWith(listed(count, [](int index) { return QString(R"({"elements":[%1]})").arg(smallBox(index)); }));
}

/// A scribble that goes over the same 800 × 600 units again and again, in steps of about three.
QString densePenStroke(int count)
{
    const auto point = [](int index) {
        return QString("[%1,%2]").arg(400 * std::sin(index * 0.007)).arg(300 * std::sin(index * 0.01131));
    };
    return diagramWith(R"({"elements":[{"id":"p","type":"path","smooth":true,"points":[)" + listed(count, point) +
                       "]}]}");
}

} // namespace

std::string tenfoldFileOf(const Workload& workload)
{
    constexpr auto makers = std::to_array<std::pair<std::string_view, QString (*)(int)>>({
        {"spans", manySpans},
        {"glued", manyGluedLines},
        {"rows", manyGluedRows},
        {"layers", manyLayers},
        {"pages", manyPages},
        {"pen", densePenStroke},
    });
    for (const auto& [name, make] : makers)
        if (name == workload.drawing)
            return make(std::max(static_cast<int>(workload.count), 2)).toStdString();
    throw Error{"this row has no drawing named " + inQuotes(workload.drawing)};
}

} // namespace nearside::bench
