#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number.h"
#include "core/geometry/path.h"

#include <charconv>

namespace nearside {

Path Path::fromSvg(std::string_view data)
{
    const auto skipSeparators = [&] { data.remove_prefix(std::min(data.find_first_not_of(" ,\t\r\n"), data.size())); };
    const auto number = [&] {
        skipSeparators();
        double value = 0;
        const auto [end, error] = std::from_chars(data.data(), data.data() + data.size(), value);
        if (error != std::errc{} || !(std::abs(value) <= limits::coordinate))
            throw Error{"path data needs a finite number at " + inQuotes(data)};
        data.remove_prefix(end - data.data());
        return value;
    };
    const auto point = [&] { return Point{number(), number()}; };

    Path path;
    for (skipSeparators(); !data.empty(); skipSeparators()) {
        const std::string_view command = data;
        data.remove_prefix(1);
        switch (command.front()) {
        case 'M': path.moveTo(point()); break;
        case 'L': path.lineTo(point()); break;
        case 'Z': path.close(); break;
        case 'C': {
            const std::array points{point(), point(), point()};
            path.cubicTo(points[0], points[1], points[2]);
            break;
        }
        default: throw Error{"path data needs M, L, C or Z at " + inQuotes(command)};
        }
    }
    return path;
}

std::string Path::toSvg() const
{
    std::string data;
    const auto write = [&](char command, std::initializer_list<Point> points) {
        data += command;
        for (const Point& point : points) {
            if (&point != points.begin())
                data += ' ';
            appendNumber(data, point.x);
            data += ' ';
            appendNumber(data, point.y);
        }
    };
    for (const Step& step : steps_) {
        switch (step.verb) {
        case Verb::Move: write('M', {step.to}); break;
        case Verb::Line: write('L', {step.to}); break;
        case Verb::Cubic: write('C', {step.control1, step.control2, step.to}); break;
        case Verb::Close: write('Z', {}); break;
        }
    }
    return data;
}

} // namespace nearside
