#include "core/figure/kinds/line.h"

#include "core/figure/path_cutting.h"

namespace nearside::kinds {

Figure figureOf(const Drawn<LineBody>& line, Detail /*detail*/)
{
    return withCourse(line, [&](const Course& course) {
        const Style& style = line.style;
        const Path path = course.curve.empty() ? Path::rounded(course.points, style.cornerRadius) : course.curve;
        Figure figure{.paths = strokeWithHeads(path, style, headScaleFor(course.points, style))};
        Path& stroke = figure.paths.front().path;
        if (!course.tidying->jumps.empty())
            stroke = withJumps(stroke, course.tidying->jumps, style);
        for (const Rect& gap : course.tidying->gaps)
            stroke = outside(stroke, gap.grown(style.width / 2), {});
        return figure;
    });
}

} // namespace nearside::kinds
