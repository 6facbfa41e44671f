#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace stonecell {

/// Runs a job on another thread. If it takes more than a moment, a dialog shows its progress. False if the user cancels
/// there: the job is then left to notice that and end, so it must own all that it uses.
bool waitFor(QWidget *parent, const QString &label, const std::function<void()> &job);

/// The same for a job with a result, which is nothing after Cancel.
template<typename Job>
auto resultOf(QWidget *parent, const QString &label, const Job &job) -> std::optional<decltype(job())>
{
    const auto result = std::make_shared<std::optional<decltype(job())>>();
    return waitFor(parent, label, [result, job] { *result = job(); }) ? std::move(*result) : std::nullopt;
}

} // namespace stonecell
