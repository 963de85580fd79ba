#pragma once

#include "core/document/solid_element.h"
#include "core/solid/classify.h"
#include "core/solid/stance.h"

#include <QObject>

namespace nearside {

/// The solid that the pane works on: its own, or a copy of the one that is selected on the canvas.
class SolidDraft : public QObject {
    Q_OBJECT

public:
    explicit SolidDraft(QObject* parent = nullptr);

    [[nodiscard]] const SolidBody& solid() const { return followed_ ? *followed_ : own_; }
    [[nodiscard]] const Classification& classification() const { return classification_; }
    [[nodiscard]] double tolerance() const { return tolerance_; }
    /// What goes on the canvas: a textbook's figure, but for what the user chose otherwise.
    [[nodiscard]] Element element() const;

    /// Null returns to the pane's own solid.
    void follow(const SolidBody* solid);

    void setTurn(const Turn& turn, bool finished = true);
    /// The same with the projection that a turn by hand came to.
    void setViewpoint(const Viewpoint& viewpoint, bool finished);
    void resetTurn();
    void setProjection(Projection projection);
    void setLook(SolidLook look);
    void setHiddenEdges(bool dashed);
    void setShowNames(bool shown);
    void setVertexName(int vertex, std::string_view name);
    void setTolerance(double tolerance);

    /// False, with nothing changed, unless the plane cuts the solid.
    bool addSection(const Plane& plane);
    /// False, with nothing changed, if the points lie on one line.
    bool addSection(const Cut& cut);
    void clearSections();

    /// Starts afresh with the polyhedron and the names of `fresh`, which is in textbook order.
    void replace(const SolidBody& fresh);
    /// Keeps the view. Names and sections stay too while the number of vertices does, unless there are new `names`.
    void reshape(Polyhedron polyhedron, std::span<const std::string> names = {});

signals:
    /// The solid has another polyhedron. `changed` follows.
    void reshaped();
    void changed();
    /// The user changed the followed solid. It is not `finished` during a drag.
    void edited(const nearside::SolidBody& solid, bool finished);

private:
    SolidBody& current() { return followed_ ? *followed_ : own_; }
    void choose(bool& choice) const { choice = choice || !followed_; }
    void announceShape();
    void announce(bool finished = true);

    SolidBody own_;
    std::optional<SolidBody> followed_;
    double tolerance_ = defaultTolerance;
    Classification classification_;
    std::optional<Projection> askedFor_; ///< What was last chosen from the list, for the solid that is shown.

    /// What the user has set on the pane's own solid.
    struct {
        bool projection = false;
        bool look = false;
        bool hiddenEdges = false;
        bool names = false;
    } chosen_;
};

} // namespace nearside
