#include "core/geometry/frame.h"

namespace nearside {

Transform Frame::toPage() const
{
    const Transform placed{
        {flipX ? -1.0 : 1.0, 0}, {0, flipY ? -1.0 : 1.0}, {flipX ? x + width : x, flipY ? y + height : y}};
    return rotation == 0 ? placed : placed.then(Transform::rotation(rotation, centre()));
}

Point Frame::fractionOf(Point point) const
{
    const Point own = toPage().inverse()(point);
    return {width > 0 ? own.x / width : 0.5, height > 0 ? own.y / height : 0.5};
}

Frame Frame::transformed(const Transform& transform) const
{
    Frame result = *this;
    if (transform.onlyMoves()) {
        result.x += transform.offset.x;
        result.y += transform.offset.y;
        return result;
    }
    const Vector direction = Vector::atDegrees(rotation);
    Vector across = transform(direction);
    const Vector down = transform(direction.perpendicular());
    if (transform.determinant() < 0) {
        // Either flip can express a mirror image. Take the one that turns the frame less, so its text stays upright.
        if (across.dot(direction) < down.dot(direction.perpendicular())) {
            result.flipX = !flipX;
            across = -across;
        } else {
            result.flipY = !flipY;
        }
    }
    result.width = width * across.length();
    result.height = height * down.length();
    result.rotation = normalDegrees(across.degrees());
    const Point middle = transform(centre());
    result.x = middle.x - result.width / 2;
    result.y = middle.y - result.height / 2;
    return result;
}

double normalDegrees(double degrees)
{
    const double rest = std::fmod(degrees, 360);
    return rest < 0 ? std::fmod(rest + 360, 360) : rest;
}

} // namespace nearside
