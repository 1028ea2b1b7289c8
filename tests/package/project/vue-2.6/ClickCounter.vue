<template>
  <button @click="count++">Clicks: {{ count }}</button>
</template>

<script>
export default { data: () => ({ count: 0 }) }
</script>
