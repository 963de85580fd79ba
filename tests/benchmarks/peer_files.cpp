#include "tests/benchmarks/peer_files.h"

#include "core/base/number.h"

#include <sstream>

namespace nearside::bench {
namespace {

/// `write(out, start, end, style)` for each line.
std::string rowsOf(const Workload& workload, const auto& write)
{
    std::ostringstream out;
    out.precision(8);
    for (const Element& element : elementsOf(workload)) {
        const Line& ends = element.as<LineBody>()->ends;
        write(out, ends.startPoint, ends.endPoint, *element.style);
        out << '\n';
    }
    return out.str();
}

} // namespace

std::string svgFileOf(const Workload& workload)
{
    const std::string side = formatNumber(sheetSideFor(workload.count));
    const auto line = [](std::ostream& out, Point a, Point b, const Style& style) {
        out << "<line x1='" << a.x << "' y1='" << a.y << "' x2='" << b.x << "' y2='" << b.y << "' stroke='"
            << style.stroke.hex() << "'/>";
    };
    return "<svg xmlns='http://www.w3.org/2000/svg' width='" + side + "' height='" + side + "' stroke-width='1.5'>\n" +
           rowsOf(workload, line) + "</svg>\n";
}

std::string ipeFileOf(const Workload& workload)
{
    const std::string side = formatNumber(sheetSideFor(workload.count));
    const auto line = [](std::ostream& out, Point a, Point b, const Style& style) {
        const auto share = [](int channel) { return roundToDecimals(channel / 255.0, 3); };
        out << "<path stroke='" << share(style.stroke.red) << ' ' << share(style.stroke.green) << ' '
            << share(style.stroke.blue) << "' pen='" << style.width << "'>" << a.x << ' ' << a.y << " m " << b.x << ' '
            << b.y << " l</path>";
    };
    const std::string size = side + ' ' + side;
    return "<ipe version='70218'><ipestyle name='s'><layout paper='" + size + "' origin='0 0' frame='" + size +
           "'/></ipestyle><page>\n" + rowsOf(workload, line) + "</page></ipe>\n";
}

std::string diaFileOf(const Workload& workload)
{
    constexpr double pixelsPerCentimetre = 20;
    const double scale = pictureWidth / sheetSideFor(workload.count) / pixelsPerCentimetre;
    int serial = 0;
    const auto line = [&](std::ostream& out, Point a, Point b, const Style& style) {
        out << "<dia:object type='Standard - Line' version='0' id='O" << serial++
            << "'><dia:attribute name='conn_endpoints'>";
        for (const Point point : {a, b})
            out << "<dia:point val='" << point.x * scale << ',' << point.y * scale << "'/>";
        out << "</dia:attribute><dia:attribute name='line_color'><dia:color val='" << style.stroke.hex()
            << "'/></dia:attribute><dia:attribute name='line_width'><dia:real val='" << style.width * scale
            << "'/></dia:attribute></dia:object>";
    };
    return "<?xml version='1.0'?><dia:diagram xmlns:dia='http://www.lysator.liu.se/~alla/dia/'>"
           "<dia:layer name='Background' visible='true'>\n" +
           rowsOf(workload, line) + "</dia:layer></dia:diagram>\n";
}

} // namespace nearside::bench
