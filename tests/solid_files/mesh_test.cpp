#include "core/formats/solids/point_set.h"
#include "core/solid/mesh.h"
#include "tests/support/paths.h"
#include "tests/support/test.h"

#include <QDataStream>
#include <QFile>

using namespace nearside;
using namespace nearside::testing;

class MeshTest : public QObject {
    Q_OBJECT

    inline static const PointSet corner{.points = {{0, 0, 0}, {0, 2, 0}, {1.5, 0, 0}, {0, 0, -3}},
                                        .faces = {{0, 1, 2}, {0, 2, 3}, {0, 3, 1}, {2, 1, 3}}};

    static std::string textStl(const PointSet& mesh)
    {
        QString text = "solid corner\n";
        for (const Loop& face : mesh.faces) {
            text += " facet normal 0 0 0\n  outer loop\n";
            for (const int index : face) {
                const auto [x, y, z] = mesh.points[index];
                text += QString("   vertex %1 %2 %3\n").arg(x, 0, 'e').arg(y).arg(z);
            }
            text += "  endloop\n endfacet\n";
        }
        return (text + "endsolid corner\n").toStdString();
    }

    /// It begins as a text file does, as those of some CAD programs do.
    static std::string binaryStl(const PointSet& mesh)
    {
        QByteArray bytes = QByteArray("solid corner").leftJustified(80);
        QDataStream stream(&bytes, QIODevice::Append);
        stream.setByteOrder(QDataStream::LittleEndian);
        stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
        stream << static_cast<quint32>(mesh.faces.size());
        for (const Loop& face : mesh.faces) {
            stream << 0.0 << 0.0 << 0.0;
            for (const int index : face)
                stream << mesh.points[index].x << mesh.points[index].y << mesh.points[index].z;
            stream << quint16{0};
        }
        return bytes.toStdString();
    }

    static std::string errorIn(std::string_view bytes)
    {
        return errorFrom([&] { return readPointSet(bytes); });
    }

private slots:
    void everyFormatGivesTheSameMesh_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* format, const std::string& bytes) {
            QTest::newRow(format) << QByteArray::fromStdString(bytes);
        };
        const std::string objVertices = "v 0 0 0\nv 0 2 0\nv 1.5 0 0\nv 0 0 -3\n";
        row("OBJ", objVertices + "f 1 2 3\nf 1 3 4\nf 1 4 2\nf 3 2 4");
        row("OBJ with materials", "mtllib gone.mtl\no corner\n" + objVertices +
                                      "vt 0 0\nvn 0 0 1\nusemtl red\ns off\nf 1/1/1 2/1/1 3/1/1\nf 1/1 3/1 4/1\n"
                                      "f 1 4 2 # left\nf\t3 2 4\n");
        row("OBJ counted from the end",
            "v 0 0 0\nv 0 2 0\nv 1.5 0 0\nf -3 -2 -1\nv 0 0 -3 1 0 0\nf -4 -2 -1\nf -4 -1 -3\nf -2 -3 -1\n");
        row("OFF", "OFF\n4 4 6\n0 0 0\n0 2 0\n1.5 0 0\n0 0 -3\n3 0 1 2\n3 0 2 3\n3 0 3 1\n3 2 1 3\n");
        row("OFF with colours, from Windows",
            "\ufeff# corner\r\nCOFF 4 4 0\r\n0 0 0 1 0 0 1\r\n0 2 0 1 0 0 1\r\n\r\n1.5 0 0 1 0 0 1 # red\r\n"
            "0 0 -3 1 0 0 1\r\n3 0 1 2 255 0 0\r\n3 0 2 3\r\n3 0 3 1\r\n3 2 1 3");
        const std::string offBody = "\n0 0 0\n0 2 0\n1.5 0 0\n0 0 -3\n3 0 1 2\n3 0 2 3\n3 0 3 1\n3 2 1 3\n";
        row("OFF without its keyword", "# corner\n4 4 6" + offBody);
        row("OFF without its keyword or its edges", "4 4" + offBody);
        row("OFF joined to its counts", "OFF4 4 0" + offBody);
        row("COFF joined to its counts", "coff4 4 0" + offBody);
        row("OFF with a line for a face", "OFF 4 5 0" + offBody + "2 0 1");
        row("OBJ with continued rows", "# C:\\models\\\nv 0 0 0\nv 0 2\\\r\n0\nv \\\n1.5 \\ \n 0 0\nv 0 0 -3\n"
                                       "f 1 2 3\nf 1 3 4\nf 1 4 2\nf 3 2 \\\n 4");
        row("OBJ with a remark in Latin-1", "# W\xfcrfel\n" + objVertices + "f 1 2 3\nf 1 3 4\nf 1 4 2\nf 3 2 4");
        row("STL", textStl(corner));
        row("STL in capitals", QString::fromStdString(textStl(corner)).toUpper().toStdString());
        row("binary STL", binaryStl(corner));
    }
    void everyFormatGivesTheSameMesh()
    {
        QFETCH(const QByteArray, bytes);
        const PointSet mesh = readPointSet(bytes.toStdString());
        QVERIFY(mesh.points == corner.points);
        QCOMPARE(mesh.faces, corner.faces);
        QVERIFY(mesh.notes.empty());
    }

    void damageIsNamedWithItsPlace()
    {
        const std::string obj = "v 0 0 0\nv 0 1 0\nv 1 0 0\n";
        const std::string off = "OFF\n3 1 0\n0 0 0\n0 1 0\n1 0 0\n";
        const std::string stl = "solid\nfacet\nouter loop\nvertex 0 0 0\n";
        const std::pair<std::string, std::string> cases[] = {
            {obj + "v 1 2", "line 4: a vertex needs three numbers, but found 'v 1 2'"},
            {obj + "v 1 2 1,5", "line 4: '1,5' is not a finite number"},
            {obj + "f 1 2", "line 4: a face needs three vertices or more"},
            {obj + "f 1 2 4", "line 4: expected a vertex number from 1 to 3, but found '4'"},
            {obj + "f -1 -2 -4", "line 4: expected a vertex number from -3 to -1, but found '-4'"},
            {"OFF\n8", "line 2: expected the numbers of vertices and faces, but found '8'"},
            {"OFF\n8 6 0\n0 0 0", "line 3: the file ends before the last of its 8 vertices"},
            {"OFF\n9999999999 0", "line 2: expected a number of vertices from 0 to 3000000, but found '9999999999'"},
            {off, "line 5: the file ends before the last of its 1 faces"},
            {off + "4 0 1 2", "line 6: this face lists fewer than its 4 corners"},
            {off + "3 1 2 3", "line 6: expected a vertex number from 0 to 2, but found '3'"},
            {stl, "line 4: the file ends within a facet"},
            {stl + "endloop\nendfacet", "line 6: a facet needs three vertices"},
            {stl + "vortex 1 1 1", "line 5: 'vortex' is out of place in an STL file"},
        };
        for (const auto& [text, message] : cases)
            QCOMPARE(errorIn(text), doubleQuoted(message));
    }

    void aDamagedBinaryFileIsRefused()
    {
        VERIFY_CONTAINS(errorIn(binaryStl(corner).substr(0, 200)), "neither UTF-8 text nor a whole binary STL file");
        PointSet endless = corner;
        endless.points[3].z = std::numeric_limits<double>::infinity();
        VERIFY_CONTAINS(errorIn(binaryStl(endless)), "triangle 2: a coordinate is not a finite number");
    }

    void spareBytesAfterABinaryFileAreNoted()
    {
        for (const std::size_t spare : {1, 2, 50, 512}) {
            const PointSet mesh = readPointSet(binaryStl(corner) + std::string(spare, '\0'));
            QCOMPARE(mesh.faces, corner.faces);
            VERIFY_CONTAINS(mesh.notes.lines().at(0), std::to_string(spare) + " bytes");
        }
    }

    void wholeNumbersAloneAreNoOffFile()
    {
        const PointSet set = readPointSet("3 1 0\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n");
        QCOMPARE(set.points.size(), 5U);
        QVERIFY(set.faces.empty());
    }

    void otherPeoplesFilesHaveTheirKinds_data()
    {
        if (!QFile::exists(corpusPath("solids")))
            QSKIP("There is no corpus here");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("vertices");
        QTest::addColumn<int>("faces");
        for (const char* name : {"cube-ascii.stl", "cube-binary.stl", "cube-comments.off", "cube-materials.obj",
                                 "cube-negative-indices.obj", "cube-vertex-colours.off"})
            QTest::newRow(name) << "cube" << 8 << 6;
        QTest::newRow("dodecahedron.off") << "regular dodecahedron" << 20 << 12;
        QTest::newRow("icosahedron-face-colours.off") << "regular icosahedron" << 12 << 20;
        QTest::newRow("tetrahedron.obj") << "regular tetrahedron" << 4 << 4;
        QTest::newRow("rhombic-dodecahedron.obj") << "convex polyhedron" << 14 << 12;
        QTest::newRow("pentagonal-hexecontahedron.obj") << "convex polyhedron" << 92 << 60;
        QTest::newRow("notched-cube-nonconvex.stl") << "non-convex polyhedron" << 14 << 9;
    }
    void otherPeoplesFilesHaveTheirKinds()
    {
        const QString name = QTest::currentDataTag();
        const PointSet mesh = readPointSet(contentsOf(corpusPath("solids/" + name)));
        const MeshSurvey survey = surveyMesh(mesh.points, mesh.faces);
        const std::string kind(survey.convex ? nameOf(classify(survey.convex->solid).kind) : nameOf(survey.kind));
        QTEST(QString::fromStdString(kind), "kind");
        QTEST(static_cast<int>(survey.vertices), "vertices");
        QTEST(static_cast<int>(survey.faces), "faces");
    }
};

NEARSIDE_TEST(MeshTest)

#include "mesh_test.moc"
