<template>
  <button @click="count++">Clicks: {{ twice<Count>(count) }}</button>
</template>

<script lang="ts">
export default { data: () => ({ count: 0 }), methods: { twice: count => count * 2 } }
</script>

<style scoped>
button {
  z-index: 1;
}
</style>
