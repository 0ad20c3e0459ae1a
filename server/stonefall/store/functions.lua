-- An error would undo nothing, so in each function every check comes before the first write.

-- A log is a stream, or while it has only a checkpoint a string: the entry's id, a space and its batch.
-- Gives the last id, and that batch if the log is a string.
local function tip_of(log)
  local last = redis.pcall('XREVRANGE', log, '+', '-', 'COUNT', 1)
  if not last.err then
    return last[1] and last[1][1] or '0-0'
  end
  local parked = redis.call('GET', log)
  local space = string.find(parked, ' ', 1, true)
  return string.sub(parked, 1, space - 1), string.sub(parked, space + 1)
end

local function publish(log, after, id, batch, subscribers_known)
  if redis.call('PUBSUB', 'SHARDNUMSUB', log)[2] > subscribers_known then
    redis.pcall('SPUBLISH', log, after .. ' ' .. id .. ' ' .. batch)
  end
end

-- With 0, for good.
local function set_life(key, life_ms)
  if life_ms > 0 then
    redis.call('PEXPIRE', key, life_ms)
  else
    redis.call('PERSIST', key)
  end
end

-- Appends one batch if the log still ends where its writer saw it end, and publishes it.
-- Gives 0 if it does not, 1 if it does, and 2 if the log was a string.
local function append(keys, args)
  local log, after, id, batch, ttl_ms = keys[1], args[1], args[2], args[3], args[4]
  local tip, parked = tip_of(log)
  if tip ~= after then
    -- A retry whose first try did land finds its own id, and that counts as success.
    if tip == id or (not parked and #redis.call('XRANGE', log, id, id) == 1) then
      -- A real write that changes nothing, so that a WAIT after it speaks for the entry too.
      local expires_at = redis.call('PEXPIRETIME', log)
      if expires_at > 0 then
        redis.call('PEXPIREAT', log, expires_at)
      else
        redis.call('PEXPIRE', log, 86400000)
        redis.call('PERSIST', log)
      end
      return 1
    end
    return 0
  end
  if parked then
    redis.call('DEL', log)
    redis.call('XADD', log, tip, 'e', parked)
  end
  redis.call('XADD', log, id, 'e', batch)
  set_life(log, tonumber(ttl_ms))
  -- A lone subscriber is the writer itself, for which hearing its own batch would be wasted work.
  publish(log, after, id, batch, 1)
  return parked and 2 or 1
end

-- The same for the many batches of running races, with nothing that is not needed each time. Each log has four
-- arguments, of which the last says whether to publish. The expiry stays. Gives 1 for each log, or 0 if `append`
-- has to be asked.
local function append_quickly(logs, args)
  local stored = {}
  for number, log in ipairs(logs) do
    local after, id, batch, wanted = unpack(args, 4 * number - 3, 4 * number)
    local last = redis.pcall('XREVRANGE', log, '+', '-', 'COUNT', '1')[1]
    stored[number] = 0
    if last and last[1] == after then
      redis.call('XADD', log, id, 'e', batch)
      stored[number] = 1
      if wanted == 'publish' then
        redis.pcall('SPUBLISH', log, after .. ' ' .. id .. ' ' .. batch)
      end
    end
  end
  return stored
end

-- Gives 1 for each log that ends at its argument, and 0 for any other.
local function check_tips(logs, tips)
  local same = {}
  for number, log in ipairs(logs) do
    same[number] = tip_of(log) == tips[number] and 1 or 0
  end
  return same
end

-- Puts a checkpoint in the place of the whole log, unless that has grown. Even a short stream takes 4 KiB.
local function shorten(keys, args)
  local log, after, id, batch = keys[1], args[1], args[2], args[3]
  if tip_of(log) ~= after then
    return 0
  end
  redis.call('SET', log, id .. ' ' .. batch, 'KEEPTTL')
  publish(log, after, id, batch, 0)
  return 1
end

-- Raises a number to args[1], and never lowers it. Gives what it then is.
local function raise_to(keys, args)
  local highest = math.max(tonumber(redis.call('GET', keys[1]) or 0), tonumber(args[1]))
  redis.call('SET', keys[1], highest)
  return highest
end

local function replace_field(keys, args)
  if redis.call('HGET', keys[1], args[1]) ~= args[2] then
    return 0
  end
  redis.call('HSET', keys[1], args[1], args[3])
  return 1
end

-- Sets a hash's fields if it is still at the version args[1], and counts the version up. An empty value deletes.
local function replace_fields(keys, args)
  if (redis.call('HGET', keys[1], 'version') or '0') ~= args[1] then
    return 0
  end
  redis.call('HSET', keys[1], 'version', args[1] + 1)
  for at = 2, #args, 2 do
    if args[at + 1] == '' then
      redis.call('HDEL', keys[1], args[at])
    else
      redis.call('HSET', keys[1], args[at], args[at + 1])
    end
  end
  return 1
end

-- Changes fields of several hashes, or none if any has changed. After the hashes' life come, for each field, its
-- key's place in `keys`, its name, its old value and its new one. An empty value is no field.
local function swap_fields(keys, args)
  for at = 2, #args, 4 do
    if (redis.call('HGET', keys[tonumber(args[at])], args[at + 1]) or '') ~= args[at + 2] then
      return 0
    end
  end
  for at = 2, #args, 4 do
    local key = keys[tonumber(args[at])]
    if args[at + 3] == '' then
      redis.call('HDEL', key, args[at + 1])
    else
      redis.call('HSET', key, args[at + 1], args[at + 3])
      redis.call('PEXPIRE', key, args[1])
    end
  end
  return 1
end

-- Runs commands if the first key exists or not as args[1] says, and the second is a hash at the version args[2].
-- Each command is a count of its arguments, its name, its key's place in `keys`, and those arguments.
local function write_at_version(keys, args)
  if redis.call('EXISTS', keys[1]) ~= tonumber(args[1]) or (redis.call('HGET', keys[2], 'version') or '0') ~= args[2] then
    return 0
  end
  local at = 3
  while args[at] do
    local last = at + 2 + args[at]
    redis.call(args[at + 1], keys[tonumber(args[at + 2])], unpack(args, at + 3, last))
    at = last + 1
  end
  return 1
end

-- Takes a job off its list, or puts it off until args[3], unless it has been asked for again since it was read.
local function finish_job(keys, args)
  if tonumber(redis.call('ZSCORE', keys[1], args[1])) ~= tonumber(args[2]) then
    return 0
  end
  if args[3] == '0' then
    return redis.call('ZREM', keys[1], args[1])
  end
  return redis.call('ZADD', keys[1], args[3], args[1])
end

-- Gives the members args[3...] a version of at least args[1] and above all others, and forgets those older than args[2].
local function note_changes(keys, args)
  local latest = redis.call('ZRANGE', keys[1], -1, -1, 'WITHSCORES')[2]
  local version = math.max(tonumber(args[1]), tonumber(latest or 0) + 1)
  for at = 3, #args do
    redis.call('ZADD', keys[1], version, args[at])
  end
  redis.call('ZREMRANGEBYSCORE', keys[1], 0, version - args[2])
  redis.call('PEXPIRE', keys[1], args[2])
  redis.pcall('SPUBLISH', keys[1], '')
  return 1
end

-- In the functions below, the first three keys are a player's tombstone, their holders, and the profile that they
-- were merged into. See living.py. This gives 0 for a player who is deleted, -1 for one who is merged, or else nothing.
local function why_gone(keys)
  return redis.call('EXISTS', keys[1]) == 1 and 0 or redis.call('EXISTS', keys[3]) == 1 and -1
end

local function why_no_writes(keys)
  local why = why_gone(keys)
  return why and redis.call('EXISTS', keys[2]) == 0 and why
end

local function hold(keys, args)
  local why = why_gone(keys)
  if why then
    return why
  end
  redis.call('SADD', keys[2], args[1])
  return redis.call('PEXPIRE', keys[2], args[2])
end

local function write_own(keys, args)
  local why = why_no_writes(keys)
  if why then
    return why
  end
  redis.call(args[1], keys[4], unpack(args, 2))
  return 1
end

-- Runs the command args[2...], if there is one, and gives the player's other keys the life args[1], so that they
-- expire together. If one had no expiry, none gets any. Gives 2 if they are kept for good, and 0 if nothing was written.
local function write_with_life(keys, args)
  if why_no_writes(keys) then
    return 0
  end
  local life_ms = tonumber(args[1])
  for at = 4, #keys do
    if redis.call('PTTL', keys[at]) == -1 then
      life_ms = 0
      break
    end
  end
  if args[2] then
    redis.call(unpack(args, 2))
  end
  for at = 4, #keys do
    set_life(keys[at], life_ms)
  end
  return life_ms == 0 and 2 or 1
end
