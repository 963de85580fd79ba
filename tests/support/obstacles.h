#pragma once

#include <QFile>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <stdexcept>

// What gets in the way of reading and writing files, each for as long as it lives.
namespace nearside::testing {

/// Permissions don't bind root. So root gives these files away and becomes their owner, and anyone else stays as is.
class OrdinaryUser {
public:
    explicit OrdinaryUser(const QStringList& files)
    {
        constexpr uid_t nobody = 65534;
        if (!wasRoot_)
            return;
        for (const QString& file : files)
            if (::chown(QFile::encodeName(file).constData(), nobody, -1) != 0)
                throw std::runtime_error("root cannot give a file away");
        if (!become(nobody))
            throw std::runtime_error("root cannot become another user");
    }

    ~OrdinaryUser()
    {
        if (wasRoot_)
            become(0);
    }

private:
    /// A change of user hides a process from the leak checker, unless it says otherwise.
    static bool become(uid_t user) { return ::setresuid(user, user, 0) == 0 && ::prctl(PR_SET_DUMPABLE, 1) == 0; }

    bool wasRoot_ = ::geteuid() == 0;
};

/// A write fails part of the way through, as on a full disk, once a file has this many bytes.
class FileSizeCap {
public:
    explicit FileSizeCap(rlim_t bytes)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        ::getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit capped{bytes, usual_.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &capped);
    }

    ~FileSizeCap() { ::setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
};

/// Whoever opens the file waits, as on a very slow disk.
class StalledFile {
public:
    explicit StalledFile(const QString& path) : file_(path)
    {
        std::signal(SIGIO, SIG_IGN);
        works_ = file_.open(QFile::ReadOnly) && ::fcntl(file_.handle(), F_SETLEASE, F_WRLCK) == 0;
    }

    /// False on a file system that has no leases.
    [[nodiscard]] bool works() const { return works_; }
    [[nodiscard]] bool isAwaited() const { return ::fcntl(file_.handle(), F_GETLEASE) != F_WRLCK; }
    void release() { file_.close(); }

private:
    QFile file_;
    bool works_ = false;
};

} // namespace nearside::testing

#define STALL_OR_SKIP(name, path)                                                                                      \
    nearside::testing::StalledFile name(path);                                                                         \
    if (!(name).works())                                                                                               \
    QSKIP("This file system cannot stall a file.")
