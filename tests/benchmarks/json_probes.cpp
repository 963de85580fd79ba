#include "tests/benchmarks/json_probes.h"

#include "core/base/error.h"
#include "core/files/native.h"
#include "tests/benchmarks/timing.h"

#include <QColor>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineF>

namespace nearside::bench {
namespace {

using namespace Qt::StringLiterals;

struct QtLine {
    QString id;
    QLineF ends;
    QColor color;
    double width = 0;
};

std::vector<QtLine> readWithQt(const QByteArray& bytes)
{
    const auto pointOf = [](const QJsonValue& json) {
        return QPointF(json["x"_L1].toDouble(), json["y"_L1].toDouble());
    };
    const QJsonArray elements = QJsonDocument::fromJson(bytes)["pages"_L1][0]["elements"_L1].toArray();
    std::vector<QtLine> lines;
    lines.reserve(elements.size());
    for (const auto& element : elements) {
        const QJsonObject json = element.toObject();
        const QJsonValue style = json["style"_L1];
        lines.push_back({json["id"_L1].toString(),
                         {pointOf(json["startPoint"_L1]), pointOf(json["endPoint"_L1])},
                         QColor::fromString(style["stroke"_L1].toString()),
                         style["width"_L1].toDouble()});
    }
    return lines;
}

QByteArray writeWithQt(const std::vector<QtLine>& lines)
{
    const auto jsonOf = [](QPointF point) { return QJsonObject{{u"x"_s, point.x()}, {u"y"_s, point.y()}}; };
    QJsonArray elements;
    for (const QtLine& line : lines)
        elements.append(
            QJsonObject{{u"id"_s, line.id},
                        {u"type"_s, u"line"_s},
                        {u"startPoint"_s, jsonOf(line.ends.p1())},
                        {u"endPoint"_s, jsonOf(line.ends.p2())},
                        {u"style"_s, QJsonObject{{u"stroke"_s, line.color.name()}, {u"width"_s, line.width}}}});
    const QJsonObject top{{"format", "nearside"}, {"pages", QJsonArray{QJsonObject{{"elements", elements}}}}};
    return QJsonDocument(top).toJson(QJsonDocument::Compact);
}

std::string nativeFileOf(const Workload& workload)
{
    return writeNative(documentOf(elementsOf(workload)));
}

void checkAllRead(std::size_t count, const Workload& workload)
{
    if (count != workload.count)
        throw Error{"the file holds " + std::to_string(count) + " elements"};
}

void checkAllWritten(std::string_view bytes, const Workload& workload)
{
    checkAllRead(readNative(bytes).document.pages.front().elements.size(), workload);
}

} // namespace

double ourLoad(const Workload& workload)
{
    const std::string bytes = nativeFileOf(workload);
    Reading reading;
    const double seconds = secondsFor([&] { reading = readNative(bytes); });
    checkAllRead(reading.document.pages.front().elements.size(), workload);
    return seconds;
}

double ourSave(const Workload& workload)
{
    const Document document = documentOf(elementsOf(workload));
    std::string bytes;
    const double seconds = secondsFor([&] { bytes = writeNative(document); });
    checkAllWritten(bytes, workload);
    return seconds;
}

double qtLoad(const Workload& workload)
{
    const QByteArray bytes = QByteArray::fromStdString(nativeFileOf(workload));
    std::vector<QtLine> lines;
    const double seconds = secondsFor([&] { lines = readWithQt(bytes); });
    checkAllRead(lines.size(), workload);
    return seconds;
}

double qtSave(const Workload& workload)
{
    const std::vector<QtLine> lines = readWithQt(QByteArray::fromStdString(nativeFileOf(workload)));
    QByteArray bytes;
    const double seconds = secondsFor([&] { bytes = writeWithQt(lines); });
    checkAllWritten(bytes.toStdString(), workload);
    return seconds;
}

} // namespace nearside::bench
