#pragma once

#include "core/life/engines/Engine.h"
#include "core/life/engines/Team.h"

namespace stonecell::life {

/// An engine with threads of its own, which are gathered for as long as it advances.
class TeamEngine : public Engine
{
public:
    TeamEngine(const Pattern &pattern, int threads) : Engine(pattern), m_team(threads) {}

    Result<void> advance(const BigInt &generations, const Job &job) final
    {
        Result<void> result;
        m_team.gather([&] { result = advanceTogether(generations, job); });
        return result;
    }

protected:
    virtual Result<void> advanceTogether(const BigInt &generations, const Job &job) = 0;

    mutable Team m_team;
};

} // namespace stonecell::life
