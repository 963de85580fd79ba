#include "core/base/terminal_meter.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <fcntl.h>
#include <pty.h>
#include <unistd.h>

using namespace nearside;

namespace {

/// A terminal or a pipe, and all that has been written to it.
class Screen {
public:
    enum class Kind { Terminal, Pipe };

    explicit Screen(Kind kind)
    {
        const int failed =
            kind == Kind::Pipe ? ::pipe(ends_.data()) : ::openpty(&ends_[0], &ends_[1], nullptr, nullptr, nullptr);
        if (failed != 0)
            throw std::runtime_error("no terminal or pipe can be made");
        ::fcntl(ends_[0], F_SETFL, O_NONBLOCK);
        stream_ = ::fdopen(ends_[1], "w");
    }

    ~Screen()
    {
        std::fclose(stream_);
        ::close(ends_[0]);
    }

    [[nodiscard]] std::FILE* stream() const { return stream_; }

    QString shown()
    {
        for (char byte = 0; ::read(ends_[0], &byte, 1) == 1;)
            shown_ += QChar(byte);
        return shown_;
    }

private:
    std::array<int, 2> ends_{};
    std::FILE* stream_ = nullptr;
    QString shown_;
};

} // namespace

class TerminalMeterTest : public QObject {
    Q_OBJECT

private slots:
    void aLongJobShowsOnATerminalAloneAndIsWipedAway()
    {
        Screen pipe(Screen::Kind::Pipe);
        Screen terminal(Screen::Kind::Terminal);
        {
            const TerminalMeter unseen("reading", pipe.stream());
            const TerminalMeter seen("reading", terminal.stream());
            QTRY_VERIFY(terminal.shown().contains(QRegularExpression("^\rnearside: reading, [0-9]+ s")));
            const ProgressScope secondHalf(0.5, 1);
            reportProgress(0.5);
            QTRY_VERIFY(terminal.shown().contains("\rnearside: reading, 75%, "));
        }
        QTRY_VERIFY(terminal.shown().endsWith(" \r"));
        const QStringList lines = terminal.shown().split('\r', Qt::SkipEmptyParts);
        QCOMPARE(lines.back(), QString(lines[lines.size() - 2].size(), ' '));
        QCOMPARE(pipe.shown(), "");
    }

    void aQuickJobShowsNothing()
    {
        Screen terminal(Screen::Kind::Terminal);
        std::optional<TerminalMeter>(std::in_place, "reading", terminal.stream()).reset();
        std::fputs("done", terminal.stream());
        std::fflush(terminal.stream());
        QTRY_COMPARE(terminal.shown(), "done");
    }
};
NEARSIDE_TEST(TerminalMeterTest)

#include "terminal_meter_test.moc"
