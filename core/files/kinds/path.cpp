#include "core/files/kinds/path.h"

#include "core/geometry/json.h"

namespace nearside {
namespace {

double readSweep(JsonValue json)
{
    const double degrees = json.number();
    if (std::abs(degrees) >= 360)
        json.fail("a sweep is less than 360 degrees either way; make a whole circle of two sides");
    return degrees;
}

} // namespace

bool PathReader::read(std::string_view key, JsonValue value)
{
    if (key == "points")
        path_.points = value.list(readPair);
    else if (key == "closed")
        path_.closed = value.boolean();
    else if (key == "smooth")
        path_.smooth = value.boolean();
    else if (key == "sweeps")
        path_.sweeps = value.list(readSweep);
    else
        return false;
    return true;
}

PathBody PathReader::finish(const JsonValue& element)
{
    if (path_.points.size() < 2)
        element.fail(R"(a path needs two or more "points")");
    if (!path_.sweeps.empty() && path_.smooth)
        element.fail(R"(a smooth path cannot have "sweeps")");
    if (!path_.sweeps.empty() && path_.sweeps.size() != path_.sideCount())
        element.fail(R"("sweeps" needs one number for each side, and this path has )" +
                     std::to_string(path_.sideCount()));
    return std::move(path_);
}

void writeFields(JsonWriter& writer, const PathBody& path, const Shorthand& /*shorthand*/)
{
    writePairs(writer.key("points"), path.points);
    if (!path.sweeps.empty())
        writer.key("sweeps").array(path.sweeps);
    writer.fieldUnless("closed", path.closed).fieldUnless("smooth", path.smooth);
}

int versionFor(const PathBody& path)
{
    return path.sweeps.empty() ? 1 : 2;
}

} // namespace nearside
