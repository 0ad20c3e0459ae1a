-- Appends one batch if the log still ends where its writer saw it end, and publishes it.
-- An error would undo nothing, so every check comes before the first write.
local function append(keys, args)
  local log, after, id, batch, ttl_ms = keys[1], args[1], args[2], args[3], args[4]
  local last = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
  if (last and last[1] or '0-0') ~= after then
    -- A retry whose first try did land finds its own id, and that counts as success.
    local found = #redis.call('XRANGE', log, id, id)
    if found == 1 then
      -- A real write that changes nothing, so that a WAIT after it speaks for the entry too.
      redis.call('PEXPIREAT', log, redis.call('PEXPIRETIME', log))
    end
    return found
  end
  redis.call('XADD', log, id, 'e', batch)
  redis.call('PEXPIRE', log, ttl_ms)
  -- A lone subscriber is the writer itself, for which hearing its own batch would be wasted work.
  if redis.call('PUBSUB', 'SHARDNUMSUB', log)[2] > 1 then
    redis.pcall('SPUBLISH', log, after .. ' ' .. id .. ' ' .. batch)
  end
  return 1
end

-- Puts a rewritten copy in a log's place, unless the log has grown since it was copied.
local function swap(keys, args)
  local log, copy, after = keys[1], keys[2], args[1]
  local last = redis.call('XREVRANGE', log, '+', '-', 'COUNT', 1)[1]
  if not last or last[1] ~= after then
    redis.call('DEL', copy)
    return 0
  end
  local ttl_ms = redis.call('PTTL', log)
  redis.call('RENAME', copy, log)
  redis.call('PEXPIRE', log, ttl_ms)
  return 1
end
